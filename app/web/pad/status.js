// What the room tells a controller, in words and in buzzes.

/**
 * @typedef {{ bombs: number, range: number, speed: number, item: string | null, is_mounted: boolean, wins: number | null, gold: number }} Gear
 * @typedef {{ id: number | null, number: number, colour: number, class: string }} Seat
 * @typedef {{ name: string, status: string, seat: Seat | null, gear: Gear | null }} View
 */

/**
 * Each status's words, and the milliseconds of buzzing and resting that it begins with.
 * @type {Record<string, [string, number[]?]>}
 */
const STATUSES = {
  no_seat: ["You play in the next match that has a seat free"],
  not_ready: ["Tap Ready to play"],
  ready: ["Waiting for the start"],
  paused: ["Paused"],
  countdown: ["Get ready!", [40]],
  playing: ["Go!", [60]],
  trapped: ["Caught in a bubble!", [80, 60, 80]],
  out: ["Knocked out", [400]],
  round_won: ["You win the round!", [60, 60, 60, 60, 200]],
  round_lost: ["Round lost"],
  draw: ["A draw"],
  stage_clear: ["Stage clear!", [60, 60, 200]],
  won: ["You win!", [100, 60, 100, 60, 400]],
  lost: ["You lose", [250]],
};

/**
 * @param {View} view
 * @returns {string}
 */
export function statusText({ status }) {
  return STATUSES[status][0];
}

/**
 * @param {View} view
 * @returns {string}
 */
export function gearText({ gear }) {
  if (!gear) return "";
  const score = gear.wins === null ? `Gold ${gear.gold}` : `Rounds won ${gear.wins}`;
  return `Bombs ${gear.bombs} · Range ${gear.range} · Speed ${gear.speed}\n${gear.is_mounted ? "Riding · " : ""}${score}`;
}

/**
 * @param {View | undefined} before
 * @param {View} now
 * @returns {number[] | undefined}
 */
export function buzzFor(before, now) {
  if (before?.status !== now.status) return STATUSES[now.status][1];
  if (before.gear?.is_mounted && !now.gear?.is_mounted) return [150];
  return gearText(before) === gearText(now) && before.gear?.item === now.gear?.item ? undefined : [25];
}

/**
 * A line for the chat, or nothing for a notice that matters only at a screen.
 * @param {any} notice
 * @returns {string | undefined}
 */
export function noticeText(notice) {
  if (notice.Said) return `${notice.Said.name}: ${notice.Said.text}`;
  if (notice.NotReady) return `Waiting for ${notice.NotReady.name} to be ready`;
  return notice.CannotStart?.cause;
}
