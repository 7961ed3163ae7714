// Copying and pasting. Only a secure page may use the clipboard; any other shows a text box to copy from or paste into.

import { element } from "./document.js";
import { say } from "./language.js";

/** @typedef {import("./powderkeg.js").Game} Game */

const cover = element("clipboard", HTMLElement);
const box = element("clipped", HTMLTextAreaElement);

/**
 * @param {string} advice
 * @param {string} text
 * @returns {Promise<string>} What the box holds when it is closed.
 */
function showBox(advice, text) {
  element("advice", HTMLElement).textContent = advice;
  box.value = text;
  cover.hidden = false;
  box.focus();
  box.select();
  return new Promise((resolve) => {
    element("done", HTMLButtonElement).onclick = () => {
      box.blur();
      cover.hidden = true;
      resolve(box.value);
    };
  });
}

/**
 * @param {() => Game} game
 * @param {string} text
 * @returns {void}
 */
export function copy(game, text) {
  (navigator.clipboard?.writeText(text) ?? Promise.reject()).then(
    () => game().copied(),
    () => showBox(say("page-copy"), text),
  );
}

/**
 * @param {() => Game} game
 * @returns {void}
 */
export function paste(game) {
  (navigator.clipboard?.readText() ?? Promise.reject())
    .catch(() => showBox(say("page-paste"), ""))
    .then((text) => text && game().paste(text));
}
