// The controller: joins the room that served it, sends presses, and shows how its player fares.
// All that comes from other people is shown through `textContent`, so it stays text.

import { WakeLock } from "../page/awake.js";
import { element, disablePageGestures, bindFullScreenButton, isForInputMethod } from "../page/document.js";
import { Connection, load, save } from "./connection.js";
import { Joystick } from "./joystick.js";
import { buttonLabels, buzzFor, canTaunt, curseName, gearText, heartsText, pointsText, statusText } from "./status.js";
import { loadLines, say, sayText } from "./words.js";

/** @typedef {import("./status.js").View} View */

const CHAT_MS = 12_000;
/** During a match, Leave takes a second tap within this time. */
const SECOND_TAP_MS = 2000;

const part = (/** @type {string} */ id) => element(id, HTMLElement);
const ticked = (/** @type {string} */ words, /** @type {boolean} */ isOn) => (isOn ? `${words} ✓` : words);
const nameField = element("name", HTMLInputElement);
const wakeLock = new WakeLock();
/** @type {View | undefined} */
let view;
let chatTimer = 0;
let isLeaving = false;
let mayBuzz = load("buzz") !== "off";
/** The others in the room. @type {{ id: number, name: string, is_muted: boolean }[]} */
let others = [];
/** Who wrote the line of chat that shows. @type {string | undefined} */
let writerName;

/**
 * @param {"joining" | "lobby" | "match" | "gone"} stage
 * @param {string} status
 * @param {boolean} [canRename]
 * @returns {void}
 */
function showStage(stage, status, canRename = false) {
  const isNewStage = document.body.dataset.stage !== stage;
  document.body.dataset.stage = stage;
  if (isNewStage) clearChat();
  wakeLock.want(stage !== "gone");
  part("status").textContent = status;
  part("lobby").hidden = stage !== "lobby";
  part("emotes").hidden = stage !== "match";
  nameField.hidden = !canRename;
  part("player").hidden = canRename;
  part("leave").hidden = stage === "gone";
  part("again").hidden = stage !== "gone" || !code;
}

/**
 * @param {View} next
 * @returns {void}
 */
function show(next) {
  const { status, seat, gear } = next;
  const name = sayText(next.name);
  buzz(buzzFor(view, next));
  view = next;
  showStage(gear ? "match" : seat ? "lobby" : "joining", statusText(next), !gear);
  Object.assign(document.body.dataset, { status, colour: seat?.colour ?? "", item: gear?.item ?? "", curse: curseName(next) });
  document.body.classList.toggle("keg", Boolean(gear?.keg_seconds));
  part("number").textContent = String(seat?.number ?? "?");
  part("player").textContent = name;
  if (document.activeElement !== nameField) nameField.value = name;
  part("class").textContent = seat ? sayText(seat.class) : "";
  part("hearts").textContent = heartsText(next);
  part("hearts-row").hidden = !seat?.can_change_hearts;
  part("ready").textContent = ticked(say("pad-ready"), status === "ready");
  part("ready").setAttribute("aria-pressed", String(status === "ready"));
  part("gear").textContent = gearText(next);
  part("points").textContent = pointsText(next);
  const [item, bomb] = buttonLabels(next);
  label(part("item"), item);
  part("item").setAttribute("aria-hidden", String(!item));
  part("item").classList.toggle("taunt", canTaunt(next));
  label(part("bomb"), bomb);
}

/**
 * Writes on a round button. Its style shrinks long words, counting a Chinese, Japanese or Korean letter as two.
 * @param {HTMLElement} button
 * @param {string} words
 * @returns {void}
 */
function label(button, words) {
  button.children[0].textContent = words;
  const lengths = words.split(" ").map((word) => word.replace(/[\u3000-\ud7ff]/g, "..").length);
  button.style.setProperty("--letters", String(Math.max(...lengths, 1)));
}

/**
 * @param {number[] | undefined} pattern
 * @returns {void}
 */
function buzz(pattern) {
  // A browser refuses to buzz before the first touch, and an iPhone cannot.
  if (pattern && mayBuzz && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(pattern);
}

/** @returns {void} */
function showBuzzSwitch() {
  part("buzz").hidden = !navigator.vibrate;
  part("buzz").textContent = ticked(say("pad-buzz"), mayBuzz);
  part("buzz").setAttribute("aria-checked", String(mayBuzz));
}

/**
 * @param {{ text: import("./words.js").Text, writer: string | null }} line
 * @returns {void}
 */
function showChat({ text, writer }) {
  part("chat").textContent = sayText(text);
  writerName = writer ?? undefined;
  showMuteButton();
  clearTimeout(chatTimer);
  chatTimer = setTimeout(clearChat, CHAT_MS);
}

/** @returns {void} */
function clearChat() {
  part("chat").textContent = "";
  writerName = undefined;
  showMuteButton();
}

/**
 * The button mutes whoever wrote the line that shows. With no such line, it unmutes everyone who is muted.
 * @returns {{ isMuting: boolean, people: typeof others }}
 */
function muteAction() {
  const writers = others.filter((other) => other.name === writerName && !other.is_muted);
  return writers.length > 0 ? { isMuting: true, people: writers } : { isMuting: false, people: others.filter((other) => other.is_muted) };
}

/** @returns {void} */
function showMuteButton() {
  const { isMuting, people } = muteAction();
  part("mute").hidden = people.length === 0 || document.body.dataset.stage === "gone";
  part("mute").textContent = isMuting ? say("people-mute") : say("people-unmute");
}

/** @returns {void} */
function sendStick() {
  connection.send({ Press: { Stick: joystick.way } });
}

/** @returns {void} */
function sendName() {
  const name = nameField.value.trim().normalize();
  if (!name) return;
  save("name", name);
  connection.send({ Rename: name });
}

/** @returns {void} */
function leave() {
  if (isLeaving || document.body.dataset.stage !== "match") return connection.leave();
  const ask = (/** @type {boolean} */ isAsking) => {
    isLeaving = isAsking;
    part("leave").textContent = isAsking ? say("pad-sure") : say("pad-leave");
  };
  ask(true);
  setTimeout(() => ask(false), SECOND_TAP_MS);
}

/**
 * @param {HTMLElement} button
 * @param {"Bomb" | "Item"} press
 * @returns {void}
 */
function listenToButton(button, press) {
  button.addEventListener("pointerdown", () => {
    connection.send({ Press: press });
    button.classList.add("down");
  });
  for (const type of ["pointerup", "pointercancel", "pointerleave"]) {
    button.addEventListener(type, () => button.classList.remove("down"));
  }
}

const code = new URLSearchParams(`code=${location.hash.slice(1).replace(/[&+]/g, encodeURIComponent)}`).get("code") ?? "";
const connection = new Connection(code, {
  message(message) {
    if (message.Controller) show(message.Controller);
    if (message.Line) showChat(message.Line);
    if (message.People) {
      others = message.People.others;
      showMuteButton();
    }
  },
  keepAlive: sendStick,
  reconnecting: (reason) => showStage("joining", reason || say("guest-host-silent")),
  ended(reason) {
    // A host that serves one match closes as it ends, and the result should still be read.
    const result = view?.status === "won" || view?.status === "lost" ? `${statusText(view)} · ` : "";
    showStage("gone", result + reason);
    view = undefined;
  },
});
const joystick = new Joystick({ band: part("stick"), base: part("base"), knob: part("knob") }, sendStick);

disablePageGestures();
bindFullScreenButton(part("fullscreen"));
listenToButton(part("bomb"), "Bomb");
listenToButton(part("item"), "Item");
nameField.addEventListener("focus", () => nameField.select());
// Each letter is sent, so that a match which starts meanwhile has what has been typed.
nameField.addEventListener("input", sendName);
nameField.addEventListener("change", sendName);
nameField.addEventListener("blur", () => (nameField.value = nameField.value.trim() || (view ? sayText(view.name) : "")));
nameField.addEventListener("keydown", (event) => event.key === "Enter" && !isForInputMethod(event) && nameField.blur());
for (const [row, field] of Object.entries({ class: "Class", hearts: "Assist" })) {
  for (const [arrow, step] of Object.entries({ back: -1, next: 1 })) {
    part(`${row}-${arrow}`).addEventListener("click", () => connection.send({ Lobby: { ChangeSeat: [view?.seat?.id, field, step] } }));
  }
}
part("ready").addEventListener("click", () => {
  // An iPhone leaves the field focused when a button is tapped, and its name would not be sent.
  nameField.blur();
  connection.send({ Lobby: { Ready: view?.status !== "ready" } });
});
for (const button of part("emotes").querySelectorAll("button")) {
  // A click does not come while another finger holds the stick.
  button.addEventListener("pointerdown", () => view?.seat && connection.send({ Emote: [view.seat.number - 1, button.dataset.emote] }));
}
part("mute").addEventListener("click", () => {
  const { isMuting, people } = muteAction();
  for (const { id } of people) connection.send({ Mute: [id, isMuting] });
  clearChat();
});
part("buzz").addEventListener("click", () => {
  mayBuzz = !mayBuzz;
  save("buzz", mayBuzz ? "on" : "off");
  showBuzzSwitch();
  buzz([60]);
});
part("leave").addEventListener("click", leave);
part("again").addEventListener("click", () => connection.join());
addEventListener("blur", () => joystick.release());
// This runs before the connection hangs up on the same event, so that the player is not left walking.
addEventListener("visibilitychange", () => joystick.release(), { capture: true });
addEventListener("hashchange", () => location.reload());

await loadLines();
part("fullscreen").hidden = !document.fullscreenEnabled;
label(part("bomb"), say("pad-bomb"));
showBuzzSwitch();
if (code) connection.join();
else showStage("gone", say("pad-no-code"));
