// The connection to a room.

const CONNECT_TIMEOUT_MS = 6000;
/** The close status that a browser gives a connection that has failed. */
const ABNORMAL = 1006;

export class Socket {
  /** @type {WebSocket | undefined} */
  #socket;
  /** Stops the present connection's events. */
  #listening = new AbortController();
  #game;

  /** @param {() => import("./powderkeg.js").Game} game */
  constructor(game) {
    this.#game = game;
  }

  /**
   * @param {string} url
   * @param {string} greeting The first message.
   * @returns {void}
   */
  dial(url, greeting) {
    this.hangUp();
    const { signal } = (this.#listening = new AbortController());
    const closed = (/** @type {number} */ status, /** @type {string} */ reason) => {
      if (signal.aborted) return;
      this.hangUp();
      this.#game().socketClosed(status, reason);
    };
    let socket;
    try {
      socket = this.#socket = new WebSocket(url);
    } catch {
      const cause = location.protocol === "https:" ? "A page on https cannot join; open the link itself" : "That is no address";
      setTimeout(() => closed(ABNORMAL, cause));
      return;
    }
    socket.binaryType = "arraybuffer";
    setTimeout(() => socket.readyState === WebSocket.CONNECTING && closed(ABNORMAL, ""), CONNECT_TIMEOUT_MS);
    const open = () => {
      socket.send(greeting);
      this.#game().socketOpened();
    };
    const message = (/** @type {MessageEvent} */ { data }) => {
      const isText = typeof data === "string";
      this.#game().socketMessage(isText ? new TextEncoder().encode(data) : new Uint8Array(data), isText);
    };
    socket.addEventListener("open", open, { signal });
    socket.addEventListener("message", message, { signal });
    socket.addEventListener("close", (event) => closed(event.code, event.reason), { signal });
  }

  /** @returns {void} */
  hangUp() {
    this.#listening.abort();
    this.#socket?.close();
    this.#socket = undefined;
  }

  /**
   * @param {string | Uint8Array} message
   * @returns {void}
   */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(typeof message === "string" ? message : message.slice());
  }
}
