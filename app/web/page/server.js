// Calls to a server's routes.

/** @typedef {import("./powderkeg.js").Game} Game */

const TIMEOUT_MS = 30_000;

/**
 * Makes an HTTP request, and later calls the game exactly once: `answer`, or `callFailed` if no response came.
 * @param {() => Game} game
 * @param {number} id
 * @param {string} method
 * @param {string} url
 * @param {string} [token]
 * @param {string} [json]
 * @returns {void}
 */
export function call(game, id, method, url, token, json) {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), TIMEOUT_MS);
  const headers = { ...(token && { authorization: `Bearer ${token}` }), ...(json && { "content-type": "application/json" }) };
  const isMixed = location.protocol === "https:" && url.startsWith("http:");
  fetch(url, { method, headers, body: json, credentials: "omit", redirect: "error", signal: stop.signal })
    .then(async (response) => ({ status: response.status, text: await response.text() }))
    .then(({ status, text }) => game().answer(id, status, text), () => game().callFailed(id, isMixed))
    .finally(() => clearTimeout(timer));
}
