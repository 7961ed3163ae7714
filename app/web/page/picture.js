// Shows the game's picture, and lays the browser's own text field over the one that is painted. A phone shows that field.
// On a computer it is unseen, and is there for an input method to write in.

import { element } from "./document.js";
import { fetchMissedLetters } from "./letters.js";

/** @typedef {{ text: string, x: number, y: number, width: number, height: number }} Place */

/** A phone's picture is a page of art at twice its size, which the browser enlarges. */
const PHONE = { width: 768, height: 448 };
/** On a computer the picture has the screen's own resolution, up to about this many pixels. */
const MOST_PIXELS = 2_400_000;

export class Picture {
  /** The slug of the screen that is shown. */
  screen = "";
  isPhone;
  #size = { width: 1, height: 1 };
  #canvas = element("picture", HTMLCanvasElement);
  #field = element("text", HTMLInputElement);
  #context = this.#canvas.getContext("2d", { alpha: false });
  #game;
  #memory;
  /**
   * The pixels, where they lie in the game's memory.
   * @type {ImageData | undefined}
   */
  #view;
  /** The field's text as the game last had it. */
  #text = "";
  /** Whether an input method is in the middle of a word. */
  #isComposing = false;

  /**
   * @param {import("./powderkeg.js").Game} game
   * @param {WebAssembly.Memory} memory
   * @param {boolean} isPhone
   */
  constructor(game, memory, isPhone) {
    this.#game = game;
    this.#memory = memory;
    this.isPhone = isPhone;
    // A phone may discard a hidden tab's canvas. `draw` puts back only what has changed, so the whole picture is restored here.
    this.#canvas.addEventListener("contextrestored", () => (this.draw(), this.#context?.putImageData(this.#image(), 0, 0)));
    this.#fit();
    new ResizeObserver(() => (this.#fit(), this.draw(), this.#placeField())).observe(this.#canvas);
    this.#field.classList.toggle("unseen", !isPhone);
    this.#field.addEventListener("compositionstart", () => (this.#isComposing = true));
    this.#field.addEventListener("compositionend", () => ((this.#isComposing = false), this.#placeField()));
    this.#field.addEventListener("input", () => {
      game.setText(this.#field.value);
      this.#text = this.#field.value;
      this.draw();
      this.#placeField();
    });
  }

  /** @returns {void} */
  draw() {
    const { width, height } = this.#size;
    const changed = this.#game.draw(width, height);
    if (changed.length === 0) return;
    fetchMissedLetters(this.#game);
    const image = this.#image();
    for (let at = 0; at < changed.length; at += 4) {
      this.#context?.putImageData(image, 0, 0, changed[at], changed[at + 1], changed[at + 2], changed[at + 3]);
    }
    const wasTyping = this.screen === "typing";
    this.screen = this.#game.screen();
    if (wasTyping || this.screen === "typing") this.#placeField();
  }

  /**
   * The picture's pixel nearest to a place on the page, so that a thumb beside a notch still counts.
   * @param {PointerEvent} event
   * @returns {[number, number]}
   */
  pixelAt({ clientX, clientY }) {
    const box = this.#canvas.getBoundingClientRect();
    const { width, height } = this.#canvas;
    const within = (/** @type {number} */ share, /** @type {number} */ length) => Math.min(Math.max(share * length, 0), length - 1);
    return [within((clientX - box.x) / box.width, width), within((clientY - box.y) / box.height, height)];
  }

  /**
   * All that can be pressed, in the page's CSS pixels.
   * @returns {Place[]}
   */
  controls() {
    const box = this.#canvas.getBoundingClientRect();
    const places = JSON.parse(this.#game.controls()).map((/** @type {Place} */ place) => this.#inCss(place));
    return places.map((/** @type {Place} */ place) => ({ ...place, x: box.x + place.x, y: box.y + place.y }));
  }

  /**
   * An iPhone opens its keyboard only for a field that is focused during a tap.
   * @returns {void}
   */
  focusField() {
    this.draw();
    if (!this.#field.hidden) this.#field.focus();
  }

  /** @returns {ImageData} */
  #image() {
    const { width, height } = this.#size;
    const start = this.#game.pixels();
    // The view's array becomes empty when the game's memory grows.
    if (this.#view?.width !== width || this.#view.data.length !== width * height * 4 || this.#view.data.byteOffset !== start) {
      this.#view = new ImageData(new Uint8ClampedArray(this.#memory.buffer, start, width * height * 4), width, height);
    }
    return this.#view;
  }

  /** @returns {void} */
  #fit() {
    const canvas = this.#canvas;
    const [cssWidth, cssHeight] = [Math.max(canvas.clientWidth, 1), Math.max(canvas.clientHeight, 1)];
    const scale = this.isPhone
      ? Math.max(PHONE.width / cssWidth, PHONE.height / cssHeight)
      : devicePixelRatio / Math.ceil(devicePixelRatio * Math.sqrt((cssWidth * cssHeight) / MOST_PIXELS));
    const [width, height] = [Math.round(cssWidth * scale), Math.round(cssHeight * scale)];
    if (canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, { width, height });
      // At any other ratio hard edges would make some pixels wider than others.
      canvas.style.imageRendering = Number.isInteger(devicePixelRatio / scale) ? "pixelated" : "auto";
    }
    this.#size = { width, height };
  }

  /**
   * @param {Place} place
   * @returns {Place}
   */
  #inCss({ x, y, width, height, ...words }) {
    const scale = this.#canvas.clientHeight / this.#canvas.height;
    return { ...words, x: x * scale, y: y * scale, width: width * scale, height: height * scale };
  }

  /** @returns {void} */
  #placeField() {
    const field = this.#field;
    const place = JSON.parse(this.#game.textField() ?? "null");
    // A password needs no input method, and a computer's password manager would open over the picture.
    if (!place || (place.isSecret && !this.isPhone)) {
      if (!field.hidden) field.blur();
      field.hidden = true;
      return;
    }
    const { text, x, y, width, height } = this.#inCss(place);
    field.type = place.isSecret ? "password" : "text";
    Object.assign(field.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
    const isNew = field.hidden;
    // A word may be over the limit while it is still being spelt. Cutting it then would break it off.
    const isCutWord = this.#isComposing && text !== "" && field.value.startsWith(text);
    if (isNew || (text !== this.#text && !isCutWord)) field.value = this.#text = text;
    field.hidden = false;
    if (isNew && !this.isPhone) field.focus();
  }
}
