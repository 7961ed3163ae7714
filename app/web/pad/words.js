// Says lines in the phone's language. The host serves them ready to be filled in.

/**
 * @typedef {string | { argument: string, forms?: Record<string, Part[]>, otherwise?: Part[] }} Part
 * @typedef {{ line?: [string, [string, Text][]], verbatim?: string, number?: number, capitalised?: Text }} Text What the room has to say.
 * @typedef {Record<string, string | number>} Values
 */

const RETRY_MS = 1000;

/** @type {Map<string, Part[]>} */
let lines = new Map();
let plurals = new Intl.PluralRules("en");

/**
 * Fetches the lines, trying until they come, and fills in the elements that name one. `data-say-in` lists the attributes
 * that take an element's line in place of its content.
 * @returns {Promise<void>}
 */
export async function loadLines() {
  const wanted = [new URLSearchParams(location.search).get("language") ?? "", ...navigator.languages];
  const url = `/pad/lines?${wanted.filter((tag) => /^[\w-]{1,35}$/.test(tag)).join()}`;
  let served;
  while (!(served = await fetch(url).then((response) => response.json()).catch(() => undefined))?.lines) {
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
  lines = new Map(Object.entries(served.lines));
  plurals = new Intl.PluralRules(served.language);
  document.documentElement.lang = served.language;
  for (const element of document.querySelectorAll("[data-say]")) {
    const words = say(element.getAttribute("data-say") ?? "");
    const attributes = element.getAttribute("data-say-in")?.split(" ");
    if (attributes) attributes.forEach((name) => element.setAttribute(name, words));
    else element.textContent = words;
  }
}

/**
 * @param {Part[]} parts
 * @param {Values} values
 * @returns {string}
 */
function fill(parts, values) {
  const said = parts.map((part) => {
    if (typeof part === "string") return part;
    const value = values[part.argument];
    if (!part.forms) return value;
    const forms = new Map(Object.entries(part.forms));
    return fill(forms.get(String(value)) ?? forms.get(plurals.select(Number(value))) ?? part.otherwise ?? [], values);
  });
  return said.join("");
}

/**
 * An id that names no line is shown as it is.
 * @param {string} id
 * @param {Values} [values]
 * @returns {string}
 */
export function say(id, values = {}) {
  return fill(lines.get(id) ?? [id], values);
}

/**
 * @param {Text} text
 * @returns {string}
 */
export function sayText({ line, verbatim, number, capitalised }) {
  if (capitalised) return sayText(capitalised).replace(/^./u, (first) => first.toUpperCase());
  if (!line) return verbatim ?? String(number);
  const [id, values] = line;
  return say(id, Object.fromEntries(values.map(([name, value]) => [name, value.number ?? sayText(value)])));
}
