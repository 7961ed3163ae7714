// The connection to a room.

const CONNECT_TIMEOUT_MS = 6000;
/** The close status that a browser gives a connection that has failed. */
const ABNORMAL = 1006;

export class Socket {
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {WebSocket | undefined} A second connection, which takes turns with the first when that one stalls. */
  #spare;
  #greeting = "";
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
    this.#greeting = greeting;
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
      // These are two of the reasons that `CloseCause` reads.
      const cause = location.protocol === "https:" ? "close-mixed-content" : "close-no-address";
      setTimeout(() => closed(ABNORMAL, cause));
      return;
    }
    this.#listenTo(socket);
    setTimeout(() => socket.readyState === WebSocket.CONNECTING && closed(ABNORMAL, ""), CONNECT_TIMEOUT_MS);
    const open = () => {
      socket.send(greeting);
      this.#game().socketOpened();
    };
    socket.addEventListener("open", open, { signal });
    socket.addEventListener("close", (event) => closed(event.code, event.reason), { signal });
  }

  /**
   * The game is not told when a spare opens or closes, since the room says whether it hears one.
   * @param {string} first The message after the greeting.
   * @returns {void}
   */
  dialSpare(first) {
    if (!this.#socket) return;
    this.#spare?.close();
    const spare = (this.#spare = new WebSocket(this.#socket.url));
    this.#listenTo(spare);
    spare.addEventListener("open", () => [this.#greeting, first].forEach((message) => sendOn(spare, message)));
  }

  /**
   * @param {WebSocket} socket
   * @returns {void}
   */
  #listenTo(socket) {
    socket.binaryType = "arraybuffer";
    const message = (/** @type {MessageEvent} */ { data }) => {
      const isText = typeof data === "string";
      this.#game().socketMessage(isText ? new TextEncoder().encode(data) : new Uint8Array(data), isText);
    };
    socket.addEventListener("message", message, { signal: this.#listening.signal });
  }

  /** @returns {void} */
  hangUp() {
    this.#listening.abort();
    this.#socket?.close();
    this.#spare?.close();
    this.#socket = this.#spare = undefined;
  }

  /**
   * @param {string | Uint8Array} message
   * @returns {void}
   */
  send(message) {
    sendOn(this.#socket, message);
  }

  /**
   * @param {Uint8Array} message
   * @returns {void}
   */
  sendOnSpare(message) {
    sendOn(this.#spare, message);
  }
}

/**
 * @param {WebSocket | undefined} socket
 * @param {string | Uint8Array} message
 * @returns {void}
 */
function sendOn(socket, message) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(typeof message === "string" ? message : message.slice());
}
