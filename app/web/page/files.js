// Replays, clips, maps and exports as files.

import { element } from "./document.js";

const MOST_MIB = 64;

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 * @returns {void}
 */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes.slice()], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Asks the player for a file, and passes on its bytes.
 * @param {import("./powderkeg.js").Game} game
 * @param {(bytes: Uint8Array) => void} use
 * @returns {void}
 */
export function pickFile(game, use) {
  const picker = element("file", HTMLInputElement);
  picker.value = "";
  picker.onchange = () => {
    const file = picker.files?.[0];
    if (!file) return;
    if (file.size > MOST_MIB << 20) return game.fileIsTooLarge(MOST_MIB);
    file.arrayBuffer().then(
      (bytes) => use(new Uint8Array(bytes)),
      () => game.fileIsUnreadable(),
    );
  };
  // The game is the caller and cannot be re-entered, so the picker opens after it has returned.
  queueMicrotask(() => picker.click());
}
