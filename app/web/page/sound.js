// Plays the game's mixer as a chain of plain buffers, since a page on plain http has no AudioWorklet.

const RATE = 32000;
/** Samples in each buffer, and how many seconds of them are kept ready. */
const LENGTH = 1024;
const AHEAD = 0.07;

export class Sound {
  /** @type {AudioContext | undefined} */
  #context;
  #game;
  /** The sample of the context's clock that the next buffer starts at. */
  #next = 0;

  /** @param {import("./powderkeg.js").Game} game */
  constructor(game) {
    this.#game = game;
    // Sound may start only in a press, and a phone stops it again for a call.
    for (const type of ["pointerup", "touchend", "keydown"]) {
      addEventListener(type, () => {
        this.#context ??= new AudioContext({ sampleRate: RATE });
        if (this.#context.state !== "running") this.#context.resume().catch(() => {});
      });
    }
  }

  /** @returns {void} */
  feed() {
    const context = this.#context;
    if (context?.state !== "running") return;
    const { currentTime, sampleRate } = context;
    if (this.#next < currentTime * sampleRate) this.#next = Math.ceil((currentTime + AHEAD / 2) * sampleRate);
    for (; this.#next < (currentTime + AHEAD) * sampleRate; this.#next += LENGTH) {
      const buffer = context.createBuffer(2, LENGTH, sampleRate);
      this.#game.mix(sampleRate, buffer.getChannelData(0), buffer.getChannelData(1));
      const source = new AudioBufferSourceNode(context, { buffer });
      source.connect(context.destination);
      source.start(this.#next / sampleRate);
    }
  }
}
