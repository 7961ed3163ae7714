// Turns the room's view of a controller's player into text and vibration patterns.

import { say, sayText } from "./words.js";

/**
 * @typedef {import("./words.js").Text} Text
 * @typedef {{ crown_seconds?: number, painted_tiles?: number, coins?: number, goals?: { scored: number, conceded: number, attacks_right: boolean } }} Points
 * @typedef {{ hearts: number, bombs: number, range: number, speed: number, item: string | null, can_fast_forward: boolean, is_mounted: boolean, wins: number | null, cup: [number, number] | null, gold: number, tricks: Text[], curse: [Text, Text] | null, points: Points | null, keg_seconds: number | null, briefing: Text[], choices: [Text, boolean][] }} Gear
 * @typedef {{ id: number | null, number: number, colour: number, class: Text, hearts: number, is_evened: boolean, can_change_hearts: boolean }} Seat
 * @typedef {{ name: Text, status: string, seat: Seat | null, gear: Gear | null }} View
 */

/** The second character asks for a plain heart, which takes the text's colour, in place of an emoji. */
const HEART = "\u2665\ufe0e";

/**
 * Each status's text, and the vibration pattern that announces it: milliseconds on and off in turn.
 * @type {Record<string, [() => string, number[]?]>}
 */
const STATUSES = {
  no_seat: [() => say("pad-no-seat")],
  next_round: [() => say("pad-next-round")],
  not_ready: [() => say("pad-not-ready")],
  ready: [() => say("pad-waiting")],
  paused: [() => say("pad-paused")],
  countdown: [() => say("pad-countdown"), [40]],
  playing: [() => say("pad-playing"), [60]],
  trapped: [() => say("pad-trapped"), [80, 60, 80]],
  stunned: [() => say("pad-stunned"), [200]],
  out: [() => say("pad-out"), [400]],
  riding: [() => say("pad-riding"), [60, 60, 60]],
  returning: [() => say("pad-returning"), [400]],
  round_won: [() => say("pad-round-won"), [60, 60, 60, 60, 200]],
  round_lost: [() => say("pad-round-lost")],
  draw: [() => say("pad-draw")],
  standings: [() => say("pad-standings")],
  picking: [() => say("pad-picking"), [60, 60, 60, 60, 60]],
  stage_clear: [() => say("pad-stage-clear"), [60, 60, 200]],
  won: [() => say("pad-won"), [100, 60, 100, 60, 400]],
  lost: [() => say("pad-lost"), [250]],
};

/** @type {Record<string, () => string>} */
const ITEMS = {
  kelp: () => say("pad-kelp"),
  needle: () => say("pad-needle"),
  shield: () => say("pad-shield"),
  detonator: () => say("pad-detonate"),
};

/**
 * @param {View} view
 * @returns {string}
 */
export function statusText({ status, gear }) {
  if (gear?.keg_seconds) return say("pad-keg", { seconds: gear.keg_seconds });
  return status === "playing" && gear?.curse ? say("pad-cursed", { curse: sayText(gear.curse[0]) }) : STATUSES[status][0]();
}

/**
 * @param {[number, number]} standing A cup's points and place.
 * @returns {string}
 */
function placeText([points, place]) {
  return say("pad-place", { place, points });
}

/**
 * @param {[Text, boolean][]} choices
 * @returns {string}
 */
function choicesText(choices) {
  const lines = choices.map(([name, isMarked], side) => `${isMarked ? "✓" : "←→"[side]} ${sayText(name)}`);
  return [...lines, choices.some(([, isMarked]) => isMarked) ? say("pad-press-pick") : say("pad-push")].join("\n");
}

/**
 * @param {View} view
 * @returns {string}
 */
export function gearText({ status, gear }) {
  if (!gear) return "";
  if (gear.briefing.length > 0) return gear.briefing.map(sayText).join("\n");
  if (status === "picking") return choicesText(gear.choices);
  if (gear.cup && ["standings", "won", "lost"].includes(status)) return placeText(gear.cup);
  if (status === "riding") return say("pad-cart-help");
  if (status === "playing" && gear.curse) return sayText(gear.curse[1]);
  if (gear.keg_seconds) return say("pad-keg-help");
  const usual = gear.wins === null ? say("pad-gold", { gold: gear.gold }) : say("pad-wins", { wins: gear.wins });
  const score = gear.cup ? placeText(gear.cup) : usual;
  const tricks = gear.tricks.map(sayText);
  const extras = [...(gear.hearts > 0 ? [HEART.repeat(gear.hearts)] : []), ...(gear.is_mounted ? [say("pad-mounted")] : []), ...tricks, score];
  return `${say("pad-stats", { bombs: gear.bombs, range: gear.range, speed: gear.speed })}\n${extras.join(" · ")}`;
}

/**
 * @param {View} view
 * @returns {string}
 */
export function pointsText({ gear }) {
  if (!gear?.points) return "";
  const { crown_seconds: seconds, painted_tiles: tiles = 0, coins, goals } = gear.points;
  // The score is in the order of the one over the pitch: the left side's goals first.
  if (goals) {
    const { scored, conceded } = goals;
    return goals.attacks_right ? say("pad-goals-right", { scored, conceded }) : say("pad-goals-left", { scored, conceded });
  }
  if (coins !== undefined) return say("pad-coins", { coins });
  return seconds === undefined ? say("pad-painted", { tiles }) : say("pad-crown", { seconds });
}

/**
 * The hearts that the seat will begin with.
 * @param {View} view
 * @returns {string}
 */
export function heartsText({ seat }) {
  if (!seat) return "";
  const hearts = HEART.repeat(seat.hearts);
  if (!seat.is_evened) return hearts || say("pad-hearts-none");
  return hearts ? say("pad-hearts-auto", { hearts }) : say("pad-hearts-none-auto");
}

/**
 * @param {View} view
 * @returns {string} Empty if the player is not cursed.
 */
export function curseName({ gear }) {
  return gear?.curse ? sayText(gear.curse[0]) : "";
}

/**
 * Whether the item button has nothing better to do than that.
 * @param {View} view
 * @returns {boolean}
 */
export function canTaunt({ status, gear }) {
  return status === "playing" && !gear?.item && !gear?.can_fast_forward;
}

/**
 * The words on the item button and on the bomb button. The item button has none while it would do nothing.
 * @param {View} view
 * @returns {[string, string]}
 */
export function buttonLabels(view) {
  const { status, gear } = view;
  const bomb = status === "riding" ? say("pad-throw") : status === "picking" ? say("pad-pick") : say("pad-bomb");
  if (gear?.can_fast_forward) return [say("pad-hurry"), bomb];
  if (canTaunt(view)) return [say("pad-taunt"), bomb];
  if (!gear?.item || ["out", "riding", "returning"].includes(status)) return ["", bomb];
  return [ITEMS[gear.item](), bomb];
}

/**
 * @param {View | undefined} before
 * @param {View} now
 * @returns {number[] | undefined}
 */
export function buzzFor(before, now) {
  if (now.gear?.keg_seconds && !before?.gear?.keg_seconds) return [120, 40, 120, 40, 120];
  if (before?.status !== now.status) return STATUSES[now.status][1];
  if ((now.gear?.points?.goals?.scored ?? 0) > (before.gear?.points?.goals?.scored ?? 0)) return [60, 60, 200];
  if (now.gear?.curse && curseName(now) !== curseName(before)) return [40, 40, 40, 40, 200];
  if ((before.gear?.is_mounted && !now.gear?.is_mounted) || (now.gear?.hearts ?? 0) < (before.gear?.hearts ?? 0)) return [150];
  return gearText(before) === gearText(now) && before.gear?.item === now.gear?.item ? undefined : [25];
}
