// The controller's WebSocket to the room. It reconnects by itself, and its ticket gets it the same seat back.

import { say } from "./words.js";

/** The close status after which the controller does not reconnect. */
const FINAL_CLOSE = 4001;
const IS_ON_SERVER = location.pathname.startsWith("/room");
const CHECK_EVERY_MS = 200;
/** The room sends many messages a second, so a connection that is silent for this long is dead. */
const QUIET_MS = 2500;
const REDIAL_MS = 1000;
/** The room knows this as the name of a phone that has none, and shows it to each reader in their own language. */
const STOCK_NAME = "Phone";
/** @type {Record<string, () => string>} */
const ENDINGS = {
  Full: () => say("close-game-full"),
  Shut: () => say("notice-shut"),
  Closed: () => say("pad-closed"),
  Removed: () => (IS_ON_SERVER ? say("pad-removed-by-leader") : say("pad-removed-by-host")),
};

/** The prefix of the keys in local storage. The number is the format's version, which a new key leaves as it is. */
const STORAGE = "powderkeg/pad/1/";

/**
 * Saves a value in local storage, and also in the tab's history, which survives a reload even if storage is refused.
 * @param {string} name
 * @param {string} value
 * @returns {void}
 */
export function save(name, value) {
  history.replaceState({ ...history.state, [name]: value }, "");
  try {
    localStorage.setItem(STORAGE + name, value);
  } catch {
    // The copy in the history is enough for this tab.
  }
}

/**
 * @param {string} name
 * @returns {string | undefined}
 */
export function load(name) {
  try {
    return history.state?.[name] ?? localStorage.getItem(STORAGE + name) ?? undefined;
  } catch {
    return history.state?.[name];
  }
}

/** @returns {{ ticket: number[], instance: number }} */
function identify() {
  const stored = load("ticket") ?? "";
  const isValid = /^([01]?\d\d?,|2[0-4]\d,|25[0-5],){16}$/.test(`${stored},`);
  const ticket = isValid ? stored.split(",").map(Number) : [...crypto.getRandomValues(new Uint8Array(16))];
  save("ticket", ticket.join());
  return { ticket, instance: crypto.getRandomValues(new Uint32Array(1))[0] };
}

/**
 * @typedef {object} Listener
 * @property {(message: any) => void} message A message from the room.
 * @property {() => void} keepAlive Time to send something, so that the room knows that the phone is there.
 * @property {(reason: string) => void} reconnecting The connection is down, and is being made again.
 * @property {(reason: string) => void} ended The connection is closed until `join` is called.
 */

export class Connection {
  /** @type {WebSocket | undefined} */
  #socket;
  #identity = identify();
  #isWanted = false;
  /** When the room last spoke, or was last dialled. */
  #heardAt = 0;
  #code;
  #listener;

  /**
   * @param {string} code
   * @param {Listener} listener
   */
  constructor(code, listener) {
    this.#code = code;
    this.#listener = listener;
    setInterval(() => this.#check(), CHECK_EVERY_MS);
    // A hidden page's timers run too seldom to hold a seat, so it hangs up, and dials again on its return.
    document.addEventListener("visibilitychange", () => (document.hidden ? this.#hangUp() : this.#isWanted && this.join()));
  }

  /** @returns {void} */
  join() {
    this.#hangUp();
    this.#isWanted = true;
    this.#heardAt = Date.now();
    const socket = (this.#socket = new WebSocket(`${location.protocol.replace("http", "ws")}//${location.host}/ws`));
    socket.onopen = () => {
      socket.send(this.#code);
      this.send({ JoinAsController: { identity: this.#identity, name: load("name") ?? STOCK_NAME } });
    };
    socket.onmessage = ({ data }) => {
      this.#heardAt = Date.now();
      if (typeof data !== "string") return;
      const message = JSON.parse(data);
      if (typeof message === "string" && message in ENDINGS) this.#end(ENDINGS[message]());
      else this.#listener.message(message);
    };
    socket.onclose = ({ code, reason }) => {
      this.#hangUp();
      // The reason is the id of a line.
      if (code === FINAL_CLOSE) this.#end(reason === "close-wrong-code" ? say("pad-wrong-code") : say(reason));
      else this.#listener.reconnecting(say(reason));
    };
  }

  /** @returns {void} */
  leave() {
    this.send("Leave");
    this.#end(say("pad-left"));
  }

  /**
   * @param {unknown} message
   * @returns {void}
   */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  /** @returns {void} */
  #check() {
    if (!this.#isWanted || document.hidden) return;
    const quiet = Date.now() - this.#heardAt;
    if (quiet < (this.#socket ? QUIET_MS : REDIAL_MS)) return this.#listener.keepAlive();
    if (this.#socket) this.#listener.reconnecting("");
    this.join();
  }

  /**
   * @param {string} reason
   * @returns {void}
   */
  #end(reason) {
    this.#isWanted = false;
    this.#hangUp();
    this.#listener.ended(reason);
  }

  /** @returns {void} */
  #hangUp() {
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = undefined;
  }
}
