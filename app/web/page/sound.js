// Plays the game's mixer as a chain of plain buffers, since a page on plain http has no AudioWorklet.

const RATE = 32000;
/** A little more than a frame's worth, so that no frame has to mix for two. */
const BUFFER_SAMPLES = 640;
/** How much sound is kept queued. */
const AHEAD_SECONDS = 0.07;
/** Making a buffer is slow, so this many are used in turn. They last far longer than the queue. */
const BUFFERS = 16;

export class Sound {
  /** @type {AudioContext | undefined} */
  #context;
  #game;
  /** @type {AudioBuffer[]} */
  #buffers = [];
  /** The sample of the context's clock that the next buffer starts at. */
  #next = 0;

  /** @param {import("./powderkeg.js").Game} game */
  constructor(game) {
    this.#game = game;
    // A browser starts sound only during a press, and a phone suspends it for a call, so every press resumes it.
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
    if (this.#next < currentTime * sampleRate) this.#next = Math.ceil((currentTime + AHEAD_SECONDS / 2) * sampleRate);
    for (; this.#next < (currentTime + AHEAD_SECONDS) * sampleRate; this.#next += BUFFER_SAMPLES) {
      const played = this.#buffers.length < BUFFERS ? undefined : this.#buffers.shift();
      const buffer = played ?? context.createBuffer(2, BUFFER_SAMPLES, sampleRate);
      this.#buffers.push(buffer);
      this.#game.mix(sampleRate, buffer.getChannelData(0), buffer.getChannelData(1));
      playThroughSilentSwitch(buffer);
      const source = context.createBufferSource();
      source.buffer = buffer;
      source.connect(context.destination);
      source.start(this.#next / sampleRate);
    }
  }
}

/**
 * An iPhone's silent switch mutes a page unless its sound counts as playback. That also stops the phone's own music, so
 * it waits for something to be heard: a game that is muted leaves the music on.
 * @param {AudioBuffer} buffer
 * @returns {void}
 */
function playThroughSilentSwitch(buffer) {
  const session = /** @type {{ audioSession?: { type: string } }} */ (navigator).audioSession;
  if (session && session.type !== "playback" && buffer.getChannelData(0).some((sample) => sample !== 0)) session.type = "playback";
}
