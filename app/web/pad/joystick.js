// A floating joystick: it appears under the thumb, and gives one of four directions.

/** @typedef {"up" | "down" | "left" | "right" | null} Way */

/** How far the knob moves before the base follows it, in CSS pixels. */
const THROW = 30;
/** How far the knob must move to give a direction. */
const DEAD_ZONE = 8;
/** The present direction holds a little past the diagonal, so that a thumb resting there does not flicker. */
const STICKINESS = 1.15;

/**
 * @param {number} x
 * @param {number} y
 * @param {Way} present
 * @returns {Way}
 */
function snap(x, y, present) {
  /** @type {[Way, number][]} */
  const pushes = [
    [null, DEAD_ZONE],
    ["right", x],
    ["down", y],
    ["left", -x],
    ["up", -y],
  ];
  const strength = (/** @type {[Way, number]} */ [way, push]) => (way && way === present ? push * STICKINESS : push);
  return pushes.reduce((best, next) => (strength(next) > strength(best) ? next : best))[0];
}

export class Joystick {
  /** @type {Way} */
  way = null;
  /** @type {{ id: number, x: number, y: number } | undefined} The finger that holds it, and where its base is. */
  #held;
  #parts;
  #onTurn;

  /**
   * @param {{ band: HTMLElement, base: HTMLElement, knob: HTMLElement }} parts
   * @param {() => void} onTurn
   */
  constructor(parts, onTurn) {
    this.#parts = parts;
    this.#onTurn = onTurn;
    parts.band.addEventListener("pointerdown", (event) => {
      this.#held ??= { id: event.pointerId, x: event.clientX, y: event.clientY };
      this.#drag(event);
    });
    addEventListener("pointermove", (event) => this.#drag(event));
    const lift = (/** @type {PointerEvent} */ event) => event.pointerId === this.#held?.id && this.release();
    addEventListener("pointerup", lift);
    addEventListener("pointercancel", lift);
  }

  /** @returns {void} */
  release() {
    this.#held = undefined;
    Object.assign(this.#parts.base.style, { left: "", top: "" });
    this.#parts.knob.style.transform = "";
    this.#turn(null);
  }

  /**
   * @param {PointerEvent} event
   * @returns {void}
   */
  #drag({ pointerId, clientX, clientY }) {
    const held = this.#held;
    if (held?.id !== pointerId) return;
    const within = Math.min(THROW / Math.hypot(clientX - held.x, clientY - held.y), 1);
    const [x, y] = [(clientX - held.x) * within, (clientY - held.y) * within];
    [held.x, held.y] = [clientX - x, clientY - y];
    this.#turn(snap(x, y, this.way));
    const band = this.#parts.band.getBoundingClientRect();
    Object.assign(this.#parts.base.style, { left: `${held.x - band.x}px`, top: `${held.y - band.y}px` });
    this.#parts.knob.style.transform = `translate(${x}px, ${y}px)`;
  }

  /**
   * @param {Way} way
   * @returns {void}
   */
  #turn(way) {
    if (way === this.way) return;
    this.way = way;
    this.#onTurn();
  }
}
