// Fetches the letters that the game has tried to paint and does not have, such as Korean or Chinese ones.

/** How long to wait before a file that did not come is asked for again. */
const RETRY_MS = 5000;

/**
 * Each file that has been asked for, and whether it is still on its way.
 * @type {Map<string | number, boolean>}
 */
const asked = new Map();

/**
 * The language's pack has every letter of the game's own lines, so it comes first. A letter that is still missed then
 * is in a name or a message, and comes with its page of 256 code points.
 * @param {import("./powderkeg.js").Game} game
 * @returns {void}
 */
export function fetchMissedLetters(game) {
  const missed = game.missedLetters();
  if (!missed) return;
  const pack = document.documentElement.lang;
  const files = asked.get(pack) === false ? [...missed].map((letter) => letter.charCodeAt(0) >> 8) : [pack];
  files.forEach((file) => asked.has(file) || fetchFile(game, file));
}

/**
 * Fetches a language's pack before the game turns to that language, so that no frame lacks its letters.
 * @param {import("./powderkeg.js").Game} game
 * @param {string} tag
 * @returns {Promise<void>}
 */
export async function fetchPack(game, tag) {
  if (!asked.has(tag)) await fetchFile(game, tag);
}

/**
 * The game draws again whether the file comes or not, and so tells again what it misses.
 * @param {import("./powderkeg.js").Game} game
 * @param {string | number} file
 * @returns {Promise<void>}
 */
async function fetchFile(game, file) {
  asked.set(file, true);
  const bytes = await fetch(new URL(`${file}.letters`, import.meta.url))
    .then((response) => (response.ok ? response.arrayBuffer() : undefined))
    .catch(() => undefined);
  if (bytes) {
    asked.set(file, false);
  } else {
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    asked.delete(file);
  }
  game.addLetters(new Uint8Array(bytes ?? []));
}
