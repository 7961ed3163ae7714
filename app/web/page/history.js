// The page's place in the browser's history: the Back button, and a room's link in the address bar.
//
// The page has two entries, and stands on the second. Back moves to the first, which the game hears of, and the page then
// goes forward again. It does not add an entry each time, because browsers skip those that are added without a gesture.

/** @typedef {{ visit: number, isSecond: boolean, room?: string }} Entry */

/** Tells this page's two entries from those of another link. A reload keeps it. @type {number} */
const visit = history.state?.visit ?? Math.random();
let hasSecondEntry = history.state?.isSecond === true;
/** What the address bar should show, on both entries. */
let address = location.href;
/** The link of the room that the player is in. @type {string | undefined} */
let room = history.state?.room;

/**
 * The link of another room or daily run differs only after the "#", so the browser would not load it by itself. Opening
 * the same run's link again changes no address at all, and only leaves an entry that is not one of this page's two.
 * @returns {void}
 */
export function reloadOnNewLink() {
  addEventListener("hashchange", () => location.href !== address && location.reload());
  addEventListener("popstate", (event) => event.state === null && location.hash.startsWith("#run") && location.reload());
}

/**
 * The room that this tab was in before a reload, or else the page's own address.
 * @returns {string}
 */
export function linkToOpen() {
  return room ?? location.href;
}

/**
 * Makes a reload come back to a room. If this page came from there, the link also goes in the address bar, to be shared.
 * @param {string} link
 * @returns {void}
 */
export function rememberRoom(link) {
  room = link;
  show(link.startsWith(`${location.origin}/`) ? link : location.href);
}

/**
 * Makes a reload stay out of the room that has been left.
 * @returns {void}
 */
export function forgetRoom() {
  room = undefined;
  show(location.hash ? new URL(".", location.href).href : location.href);
}

/**
 * @param {string} link
 * @returns {void}
 */
function show(link) {
  history.replaceState({ ...history.state, room }, "", link);
  address = location.href;
}

/** Makes Back go back a screen, and leave the page only from the first screen. */
export class BackButton {
  #picture;
  #firstScreens = ["ready"];

  /**
   * @param {import("./powderkeg.js").Game} game
   * @param {import("./picture.js").Picture} picture It must have been drawn.
   */
  constructor(game, picture) {
    this.#picture = picture;
    // A server's own page opens on its Online screen.
    if (picture.screen === "online") this.#firstScreens.push("online");
    addEventListener("popstate", (event) => {
      /** @type {Entry | null} */
      const entry = event.state;
      if (entry?.visit !== visit) return;
      history.replaceState({ ...entry, room }, "", address);
      hasSecondEntry = entry.isSecond || !this.#isOnFirstScreen();
      if (entry.isSecond) return;
      if (this.#isOnFirstScreen()) return history.back();
      game.goBack();
      history.forward();
    });
  }

  /** @returns {boolean} */
  #isOnFirstScreen() {
    return this.#firstScreens.includes(this.#picture.screen);
  }

  /**
   * Call it once a frame.
   * @returns {void}
   */
  follow() {
    if (hasSecondEntry || this.#isOnFirstScreen()) return;
    history.replaceState({ visit, isSecond: false, room }, "");
    history.pushState({ visit, isSecond: true, room }, "");
    hasSecondEntry = true;
  }
}
