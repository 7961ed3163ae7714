// The page's own words, and the files of the game's translations.

import { element } from "./document.js";

/**
 * The few lines that the page says itself, by each language's tag and then by their ids. They are in the page, so that
 * it can say that nothing else has loaded.
 * @type {Record<string, Record<string, string>>}
 */
const WORDS = JSON.parse(element("words", HTMLScriptElement).text);
const ENGLISH = "en";

/** @type {Map<string, Promise<string | undefined>>} */
const fetches = new Map();

/**
 * @param {string} id
 * @param {Record<string, unknown>} values
 * @returns {string} The line in the page's language, with the values in place of its arguments.
 */
export function say(id, values = {}) {
  return WORDS[document.documentElement.lang][id].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/**
 * Puts the page in a language. An element names the line for its text in `data-line`, and for its label in `data-label`.
 * @param {string} tag
 * @returns {void}
 */
export function showLanguage(tag) {
  document.documentElement.lang = tag;
  for (const part of document.querySelectorAll("[data-line], [data-label]")) {
    const { line, label } = /** @type {HTMLElement} */ (part).dataset;
    if (line) part.textContent = say(line);
    if (label) part.setAttribute("aria-label", say(label));
    if (label && part.hasAttribute("title")) part.setAttribute("title", say(label));
  }
}

/**
 * @param {string} tag
 * @returns {Promise<string | undefined>} A translation's file, unless it cannot be had. The next call then tries again.
 */
export function fetchLanguage(tag) {
  const fetched =
    fetches.get(tag) ??
    fetch(new URL(`${tag}.ftl`, import.meta.url))
      .then((response) => (response.ok ? response.text() : Promise.reject()))
      .catch(() => void fetches.delete(tag));
  fetches.set(tag, fetched);
  return fetched;
}

/**
 * Shows the language that the game will most likely ask for, and fetches it while the game itself loads.
 * @returns {void}
 */
export function guessLanguage() {
  const stem = (/** @type {string} */ tag) => tag.toLowerCase().split("-")[0];
  const wishes = [new URLSearchParams(location.search).get("language"), savedLanguage(), ...navigator.languages];
  const tag = wishes.map((wish) => Object.keys(WORDS).find((own) => wish && stem(own) === stem(wish))).find(Boolean) ?? ENGLISH;
  showLanguage(tag);
  if (tag !== ENGLISH) fetchLanguage(tag);
}

/** @returns {string | undefined} */
function savedLanguage() {
  try {
    return localStorage.getItem("powderkeg/settings.toml")?.match(/^language = "(.*)"/m)?.[1];
  } catch {
    // A browser may refuse a page its storage.
    return undefined;
  }
}
