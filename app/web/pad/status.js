// Turns the room's view of a controller's player into text and vibration patterns.

/**
 * @typedef {{ crown_seconds?: number, painted_tiles?: number, coins?: number, goals?: { scored: number, conceded: number, attacks_right: boolean } }} Points
 * @typedef {{ hearts: number, bombs: number, range: number, speed: number, item: string | null, can_hurry: boolean, is_mounted: boolean, wins: number | null, cup: [number, number] | null, gold: number, tricks: string[], curse: [string, string] | null, points: Points | null, keg_seconds: number | null, briefing: string[], choices: [string, boolean][] }} Gear
 * @typedef {{ id: number | null, number: number, colour: number, class: string, hearts: number, is_evened: boolean, can_change_hearts: boolean }} Seat
 * @typedef {{ name: string, status: string, seat: Seat | null, gear: Gear | null }} View
 */

/** The second character asks for a plain heart, which takes the text's colour, in place of an emoji. */
const HEART = "\u2665\ufe0e";

/**
 * Each status's text, and the vibration pattern that announces it: milliseconds on and off in turn.
 * @type {Record<string, [string, number[]?]>}
 */
const STATUSES = {
  no_seat: ["You play in the next match that has a seat free"],
  next_round: ["You play from the next round"],
  not_ready: ["Tap Ready to play"],
  ready: ["Waiting for the others"],
  paused: ["Paused"],
  countdown: ["Get ready!", [40]],
  playing: ["Go!", [60]],
  trapped: ["Caught in a bubble!", [80, 60, 80]],
  stunned: ["Stunned!", [200]],
  out: ["Knocked out", [400]],
  riding: ["Revenge! Steer and throw", [60, 60, 60]],
  returning: ["Back in a moment", [400]],
  round_won: ["You win the round!", [60, 60, 60, 60, 200]],
  round_lost: ["Round lost"],
  draw: ["A draw"],
  standings: ["Look at the standings"],
  picking: ["You pick the next round!", [60, 60, 60, 60, 60]],
  stage_clear: ["Stage clear!", [60, 60, 200]],
  won: ["You win!", [100, 60, 100, 60, 400]],
  lost: ["You lose", [250]],
};

/**
 * @param {View} view
 * @returns {string}
 */
export function statusText({ status, gear }) {
  if (gear?.keg_seconds) return `You have the keg! ${gear.keg_seconds}`;
  return status === "playing" && gear?.curse ? `Cursed: ${gear.curse[0]}` : STATUSES[status][0];
}

/**
 * @param {[number, number]} standing A cup's points and place.
 * @returns {string}
 */
function placeText([points, place]) {
  return `Place ${place} with ${points} points`;
}

/**
 * @param {[string, boolean][]} choices
 * @returns {string}
 */
function choicesText(choices) {
  const lines = choices.map(([name, isMarked], side) => `${isMarked ? "✓" : "←→"[side]} ${name}`);
  return [...lines, choices.some(([, isMarked]) => isMarked) ? "Press PICK." : "Push left or right."].join("\n");
}

/**
 * @param {View} view
 * @returns {string}
 */
export function gearText({ status, gear }) {
  if (!gear) return "";
  if (gear.briefing.length > 0) return gear.briefing.join("\n");
  if (status === "picking") return choicesText(gear.choices);
  if (gear.cup && ["standings", "won", "lost"].includes(status)) return placeText(gear.cup);
  if (status === "riding") return "Drive your cart round the rim. Knock someone out to get back in.";
  if (status === "playing" && gear.curse) return gear.curse[1];
  if (gear.keg_seconds) return "Touch someone to give it to them.";
  const usual = gear.wins === null ? `Gold ${gear.gold}` : `Rounds won ${gear.wins}`;
  const score = gear.cup ? placeText(gear.cup) : usual;
  const tricks = gear.tricks.map((slug) => slug[0].toUpperCase() + slug.slice(1));
  const extras = [...(gear.hearts > 0 ? [HEART.repeat(gear.hearts)] : []), ...(gear.is_mounted ? ["Riding"] : []), ...tricks, score];
  return `Bombs ${gear.bombs} · Range ${gear.range} · Speed ${gear.speed}\n${extras.join(" · ")}`;
}

/**
 * @param {View} view
 * @returns {string}
 */
export function pointsText({ gear }) {
  if (!gear?.points) return "";
  const { crown_seconds: seconds, painted_tiles: tiles, coins, goals } = gear.points;
  // The score is in the order of the one over the pitch: the left side's goals first.
  if (goals) return goals.attacks_right ? `You ${goals.scored} : ${goals.conceded} · Kick →` : `← Kick · ${goals.conceded} : ${goals.scored} You`;
  if (coins !== undefined) return `Coins ${coins}`;
  return seconds === undefined ? `Painted ${tiles}` : `Crown ${seconds} s`;
}

/**
 * The hearts that the seat will begin with.
 * @param {View} view
 * @returns {string}
 */
export function heartsText({ seat }) {
  if (!seat) return "";
  const hearts = HEART.repeat(seat.hearts);
  return seat.is_evened ? `${hearts || "Hearts:"} auto` : hearts || "No hearts";
}

/**
 * The words on the item button and on the bomb button. The item button has none while it would do nothing.
 * @param {View} view
 * @returns {[string, string]}
 */
export function buttonLabels({ status, gear }) {
  const bomb = status === "riding" ? "THROW" : status === "picking" ? "PICK" : "BOMB";
  if (gear?.can_hurry) return ["hurry", bomb];
  if (!gear?.item && status === "playing") return ["taunt", bomb];
  if (!gear?.item || ["out", "riding", "returning"].includes(status)) return ["", bomb];
  return [gear.item === "detonator" ? "detonate" : gear.item, bomb];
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
  if (now.gear?.curse && now.gear.curse[0] !== before.gear?.curse?.[0]) return [40, 40, 40, 40, 200];
  if ((before.gear?.is_mounted && !now.gear?.is_mounted) || (now.gear?.hearts ?? 0) < (before.gear?.hearts ?? 0)) return [150];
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
  if (notice.Gold) return `${notice.Gold.earned} gold earned; you have ${notice.Gold.total}`;
  return notice.CannotStart?.cause ?? notice.Info?.text;
}
