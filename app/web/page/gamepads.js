// Gamepads, which a browser lets a page poll.

/**
 * Each pad's buttons as they were last seen, by its index.
 * @type {Map<number, boolean[]>}
 */
const known = new Map();

/**
 * @param {import("./powderkeg.js").Game} game
 * @returns {void}
 */
export function pollGamepads(game) {
  // Some browsers hide them from a page that is not secure.
  const pads = [...(navigator.getGamepads?.() ?? [])].filter((pad) => pad !== null);
  for (const index of known.keys()) {
    if (!pads.some((pad) => pad.index === index)) {
      known.delete(index);
      game.padPlugged(index, false);
    }
  }
  for (const { index, buttons, axes } of pads) {
    const before = known.get(index);
    if (!before) game.padPlugged(index, true);
    const now = buttons.map((button) => button.pressed);
    now.forEach((isDown, button) => isDown !== (before?.[button] ?? false) && game.padButton(index, button, isDown));
    game.padStick(index, axes[0] ?? 0, axes[1] ?? 0);
    known.set(index, now);
  }
}
