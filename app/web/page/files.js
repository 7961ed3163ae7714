// Replays, clips and maps as files.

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
 * @param {import("./powderkeg.js").Game} game
 * @returns {void}
 */
export function pickReplay(game) {
  const picker = element("file", HTMLInputElement);
  picker.value = "";
  picker.onchange = () => {
    const file = picker.files?.[0];
    if (!file) return;
    if (file.size > MOST_MIB << 20) return game.notify(`That file is over ${MOST_MIB} MiB, the most that a page opens`);
    file.arrayBuffer().then(
      (bytes) => game.openReplay(new Uint8Array(bytes)),
      () => game.notify("That file cannot be read"),
    );
  };
  // The game is the caller and cannot be re-entered, so the picker opens after it has returned.
  queueMicrotask(() => picker.click());
}
