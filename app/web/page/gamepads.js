// Gamepads, which a browser lets a page poll.

import { UnmappedPad } from "./unmapped.js";

/**
 * By each pad's index: its buttons as they were last seen, and its reader if its layout is not the standard one.
 * @type {Map<number, { buttons: boolean[], unmapped?: UnmappedPad }>}
 */
const known = new Map();

/**
 * @param {import("./powderkeg.js").Game} game
 * @returns {void}
 */
export function pollGamepads(game) {
  const pads = pluggedPads();
  for (const index of known.keys()) {
    if (!pads.some((pad) => pad.index === index)) {
      known.delete(index);
      game.padPlugged(index, false);
    }
  }
  for (const pad of pads) {
    const { index, axes } = pad;
    const before = known.get(index);
    if (!before) game.padPlugged(index, true);
    const unmapped = pad.mapping === "standard" ? undefined : (before?.unmapped ?? new UnmappedPad());
    const buttons = unmapped?.standardButtons(pad) ?? pad.buttons.map((button) => button.pressed);
    buttons.forEach((isDown, button) => isDown !== (before?.buttons[button] ?? false) && game.padButton(index, button, isDown));
    game.padStick(index, axes[0] ?? 0, axes[1] ?? 0);
    known.set(index, { buttons, unmapped });
  }
}

/** @returns {Gamepad[]} */
function pluggedPads() {
  try {
    return [...navigator.getGamepads()].filter((pad) => pad !== null);
  } catch {
    // A browser may hide them from a page that is not secure, or refuse them to one that is in another site's frame.
    return [];
  }
}
