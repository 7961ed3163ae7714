// Keys, the mouse and fingers.

import { isForInputMethod } from "./document.js";

/** @typedef {import("./powderkeg.js").Game} Game */

/** Keys left to the browser. Right Ctrl bombs on the desktop, but here another player's W would then close the tab. */
const BROWSER_KEYS = ["F11", "F12", "ControlRight"];
/** The letters of the editor's Ctrl or Cmd shortcuts. */
const SHORTCUTS = ["s", "z", "y", "c"];

/**
 * @param {Game} game
 * @param {import("./picture.js").Picture} picture
 * @returns {void}
 */
export function listenToKeys(game, picture) {
  addEventListener("keydown", (event) => {
    const isTyping = event.target instanceof HTMLInputElement;
    if (event.target instanceof HTMLTextAreaElement || (isTyping && isForInputMethod(event))) return;
    // The game takes these two as lifted at once in a text field, so it would not know their repeats from new presses.
    if (event.repeat && (event.key === "Enter" || event.key === "Escape")) return;
    if (isTyping && picture.isPhone) {
      // A phone's keyboard reports no key codes, so these two go by `key`.
      if (event.key === "Enter" || event.key === "Escape") {
        game.key(event.key, true);
        game.key(event.key, false);
      }
      return;
    }
    const hasModifier = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
    const isLetter = [...event.key].length === 1;
    if (hasModifier && !event.altKey && isLetter && game.isEditing()) {
      const letter = /^[a-z]$/i.test(event.key) ? event.key : event.code.slice(-1);
      if (!SHORTCUTS.includes(letter.toLowerCase())) return;
      game.shortcut(event.shiftKey ? letter.toUpperCase() : letter.toLowerCase());
      return event.preventDefault();
    }
    if (BROWSER_KEYS.includes(event.code) || event.metaKey || (hasModifier && event.key === "Enter")) return;
    const isKnown = game.key(event.code, true);
    if (isLetter && !hasModifier) game.letter(event.key);
    if ((isKnown || (isTyping && isLetter)) && !hasModifier) event.preventDefault();
    // Drawing gives the field the game's text, which an input method may add to before the next frame.
    if (isTyping) picture.draw();
  });
  addEventListener("keyup", (event) => game.key(event.code, false));
  addEventListener("paste", (event) => {
    if (event.target instanceof HTMLTextAreaElement || (event.target instanceof HTMLInputElement && picture.isPhone)) return;
    event.preventDefault();
    game.paste(event.clipboardData?.getData("text") ?? "");
  });
  labelKeys(game);
}

/**
 * Only some browsers tell the layout, and only to a secure page. Elsewhere the labels are a US keyboard's.
 * @param {Game} game
 * @returns {void}
 */
function labelKeys(game) {
  const { keyboard } = /** @type {{ keyboard?: { getLayoutMap(): Promise<Map<string, string>> } }} */ (navigator);
  keyboard?.getLayoutMap().then(
    (layout) => game.labelKeys([...layout.keys()], [...layout.values()]),
    () => {},
  );
}

/**
 * @param {Game} game
 * @param {import("./picture.js").Picture} picture
 * @returns {void}
 */
export function listenToPointers(game, picture) {
  /** @type {Set<number>} */
  const fingers = new Set();

  /** @param {PointerEvent} event */
  function report(event) {
    const { type, pointerId, buttons, target } = event;
    const isOnOverlay = target instanceof Element && target.closest("input, button, .cover") !== null;
    const [x, y] = picture.pixelAt(event);
    if (event.pointerType === "mouse") {
      if (!isOnOverlay || buttons === 0) game.mouse(x, y, (buttons & 1) !== 0, (buttons & 2) !== 0);
      return;
    }
    if (type === "pointerdown" && !isOnOverlay) fingers.add(pointerId);
    if (!fingers.has(pointerId)) return;
    const isDown = type === "pointerdown" || type === "pointermove";
    if (!isDown) fingers.delete(pointerId);
    // A cancelled touch is reported as lifting outside the picture, so that it presses nothing.
    game.touch(pointerId, type === "pointercancel" ? -1 : x, y, isDown);
  }

  addEventListener("pointerdown", report);
  addEventListener("pointermove", report);
  addEventListener("pointerup", report);
  addEventListener("pointercancel", report);
  addEventListener("touchend", () => picture.focusField());
  // A click takes the focus from the field.
  if (!picture.isPhone) addEventListener("mouseup", () => picture.focusField());
}
