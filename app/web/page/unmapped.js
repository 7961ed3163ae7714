// A gamepad whose layout the browser does not know. Its buttons' numbers are the maker's own, and its d-pad is on axes.

/**
 * The standard button that each of the first ten most likely is. Any of the first four may be the bottom one, so two of
 * them bomb and two use the item. The rest are the shoulders, the triggers, Select and Start.
 */
const LIKELY_BUTTONS = [0, 1, 0, 1, 4, 5, 6, 7, 8, 9];
/** How far from a whole number the axis of a d-pad may be. */
const SLACK = 0.1;

export class UnmappedPad {
  /** The axis of a hat switch, or -1 until one is seen. It is the only kind that goes beyond 1, which it does at rest. */
  #hatAxis = -1;
  /**
   * What the last two axes are. Linux puts a d-pad there, but they may be triggers, which rest at one end.
   * @type {"unknown" | "d-pad" | "analogue"}
   */
  #lastAxes = "unknown";

  /**
   * Which buttons are down, by their numbers in the standard layout.
   * @param {Gamepad} pad
   * @returns {boolean[]}
   */
  standardButtons({ buttons, axes }) {
    const isDown = Array(12).fill(false);
    LIKELY_BUTTONS.forEach((standard, own) => (isDown[standard] ||= buttons[own]?.pressed ?? false));
    if (this.#hatAxis < 0) this.#hatAxis = axes.findIndex((value) => value > 1 + SLACK);
    const [x, y] = this.#hatAxis < 0 ? this.#pushOnLastAxes(axes) : pushOnHat(axes[this.#hatAxis]);
    return [...isDown, y < 0, y > 0, x < 0, x > 0];
  }

  /**
   * @param {readonly number[]} axes
   * @returns {number[]} x and y, each -1, 0 or 1
   */
  #pushOnLastAxes(axes) {
    // The first two are the stick.
    if (axes.length < 4) return [0, 0];
    const last = axes.slice(-2);
    const push = last.map(Math.round);
    if (last.some((value, axis) => Math.abs(value - push[axis]) > SLACK)) this.#lastAxes = "analogue";
    if (this.#lastAxes === "unknown" && push.every((value) => value === 0)) this.#lastAxes = "d-pad";
    return this.#lastAxes === "d-pad" ? push : [0, 0];
  }
}

/**
 * A hat switch has eight places from -1 to 1, clockwise from up.
 * @param {number} value
 * @returns {number[]} x and y, each -1, 0 or 1
 */
function pushOnHat(value) {
  if (value > 1 + SLACK) return [0, 0];
  const angle = (Math.round((value + 1) * 3.5) * Math.PI) / 4;
  return [Math.round(Math.sin(angle)), Math.round(-Math.cos(angle))];
}
