// The controller: joins the room that served it, sends presses, and shows how its player fares.
// All that comes from other people is shown through `textContent`, so it stays text.

import { WakeLock } from "../page/awake.js";
import { element, disablePageGestures, bindFullScreenButton } from "../page/document.js";
import { Connection, save } from "./connection.js";
import { Joystick } from "./joystick.js";
import { buttonLabels, buzzFor, gearText, heartsText, noticeText, pointsText, statusText } from "./status.js";

/** @typedef {import("./status.js").View} View */

const CHAT_MS = 12_000;
/** During a match, Leave takes a second tap within this time. */
const SECOND_TAP_MS = 2000;

const part = (/** @type {string} */ id) => element(id, HTMLElement);
const nameField = element("name", HTMLInputElement);
const wakeLock = new WakeLock();
/** @type {View | undefined} */
let view;
let chatTimer = 0;
let isLeaving = false;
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
  const { name, status, seat, gear } = next;
  const buzz = buzzFor(view, next);
  // A browser refuses to buzz before the first touch, and an iPhone cannot.
  if (buzz && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(buzz);
  view = next;
  showStage(gear ? "match" : seat ? "lobby" : "joining", statusText(next), !gear);
  Object.assign(document.body.dataset, { status, colour: seat?.colour ?? "", item: gear?.item ?? "", curse: gear?.curse?.[0] ?? "" });
  document.body.classList.toggle("keg", Boolean(gear?.keg_seconds));
  part("number").textContent = String(seat?.number ?? "?");
  part("player").textContent = name;
  if (document.activeElement !== nameField) nameField.value = name;
  part("class").textContent = seat?.class ?? "";
  part("hearts").textContent = heartsText(next);
  part("hearts-row").hidden = !seat?.can_change_hearts;
  part("ready").textContent = status === "ready" ? "Ready ✓" : "Ready";
  part("ready").setAttribute("aria-pressed", String(status === "ready"));
  part("gear").textContent = gearText(next);
  part("points").textContent = pointsText(next);
  const [item, bomb] = buttonLabels(next);
  part("item").children[0].textContent = item;
  part("item").setAttribute("aria-hidden", String(!item));
  part("item").classList.toggle("taunt", item === "taunt");
  part("bomb").children[0].textContent = bomb;
}

/**
 * @param {any} notice
 * @returns {void}
 */
function showChat(notice) {
  const line = noticeText(notice);
  if (!line) return;
  part("chat").textContent = line;
  writerName = notice.Said?.name;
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
  part("mute").textContent = isMuting ? "Mute" : "Unmute";
}

/** @returns {void} */
function sendStick() {
  connection.send({ Press: { Stick: joystick.way } });
}

/** @returns {void} */
function sendName() {
  const name = nameField.value.trim();
  if (!name) return;
  save("name", name);
  connection.send({ Rename: name });
}

/** @returns {void} */
function leave() {
  if (isLeaving || document.body.dataset.stage !== "match") return connection.leave();
  const ask = (/** @type {boolean} */ isAsking) => {
    isLeaving = isAsking;
    part("leave").textContent = isAsking ? "Sure?" : "Leave";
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
    if (message.Notice) showChat(message.Notice);
    if (message.People) {
      others = message.People.others;
      showMuteButton();
    }
  },
  keepAlive: sendStick,
  reconnecting: (reason) => showStage("joining", reason || "No word from the host; trying again..."),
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
part("fullscreen").hidden = !document.fullscreenEnabled;
listenToButton(part("bomb"), "Bomb");
listenToButton(part("item"), "Item");
nameField.addEventListener("focus", () => nameField.select());
// Each letter is sent, so that a match which starts meanwhile has what has been typed.
nameField.addEventListener("input", sendName);
nameField.addEventListener("change", sendName);
nameField.addEventListener("blur", () => (nameField.value = nameField.value.trim() || (view?.name ?? "")));
nameField.addEventListener("keydown", (event) => event.key === "Enter" && nameField.blur());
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
part("leave").addEventListener("click", leave);
part("again").addEventListener("click", () => connection.join());
addEventListener("blur", () => joystick.release());
// This runs before the connection hangs up on the same event, so that the player is not left walking.
addEventListener("visibilitychange", () => joystick.release(), { capture: true });
addEventListener("hashchange", () => location.reload());

if (code) connection.join();
else showStage("gone", "This link has no join code; scan the one on the host's screen");
