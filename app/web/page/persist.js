// Asks the browser not to clear the player's things when it is short of room, or after a time away.

/**
 * Asks once, at the first key or tap, since some browsers put the question to the player.
 * @returns {void}
 */
export function askToKeepStorage() {
  const asked = new AbortController();
  const ask = () => {
    asked.abort();
    // The game works the same if it is refused.
    navigator.storage?.persist?.().catch(() => {});
  };
  for (const type of ["keydown", "pointerup"]) addEventListener(type, ask, { capture: true, signal: asked.signal });
}
