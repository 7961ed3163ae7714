// What the game's page and the controller's both need of their document.

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
export function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no #${id}`);
  return found;
}

/**
 * Stops zooming, scrolling, selecting and the long-press menu. An iPhone heeds neither the viewport nor `touch-action`
 * for all of those. Fields, buttons and links work as usual.
 * @returns {void}
 */
export function disablePageGestures() {
  for (const type of ["touchstart", "touchmove", "touchend", "gesturestart", "dblclick", "selectstart", "contextmenu"]) {
    document.addEventListener(
      type,
      (event) => {
        const isControl = event.target instanceof Element && event.target.closest("input, textarea, button, a");
        if (!isControl && event.cancelable) event.preventDefault();
      },
      { passive: false },
    );
  }
}

/**
 * Makes a button ask for full screen, and for landscape with it.
 * @param {HTMLElement} button
 * @returns {void}
 */
export function bindFullScreenButton(button) {
  button.addEventListener("click", async () => {
    button.blur();
    try {
      if (document.fullscreenElement) return await document.exitFullscreen();
      await document.documentElement.requestFullscreen({ navigationUI: "hide" });
      await /** @type {{ lock?: (way: string) => Promise<void> }} */ (screen.orientation).lock?.("landscape");
    } catch {
      // Computers refuse the lock, and the page works without either.
    }
  });
}

/**
 * Whether a key in a text field belongs to an input method, as the Enter that picks a word does. Safari reports that
 * Enter after the word is done, and only its code tells.
 * @param {KeyboardEvent} event
 * @returns {boolean}
 */
export function isForInputMethod(event) {
  return event.isComposing || event.keyCode === 229 || event.key === "Dead";
}
