// Loads the game, runs its frames, and notifies it when the page is hidden or loses the focus.

import { WakeLock } from "./awake.js";
import { copy, paste } from "./clipboard.js";
import { element, disablePageGestures, bindFullScreenButton } from "./document.js";
import { download, pickFile } from "./files.js";
import { pollGamepads } from "./gamepads.js";
import { BackButton, forgetRoom, linkToOpen, reloadOnNewLink, rememberRoom } from "./history.js";
import { listenToKeys, listenToPointers } from "./input.js";
import { fetchLanguage, guessLanguage, say, showLanguage } from "./language.js";
import { fetchPack } from "./letters.js";
import { askToKeepStorage } from "./persist.js";
import { Picture } from "./picture.js";
import init, { Game } from "./powderkeg.js";
import { call } from "./server.js";
import { Socket } from "./socket.js";
import { Sound } from "./sound.js";
import { joinStreams } from "./streams.js";

const FRAME_MS = 1000 / 60;
/** After a stall the game runs this many frames at once, and lets the rest of the time go. */
const MOST_CATCH_UP = 5;
/** How long the first frame waits for a translation. After that the game is in English until it comes. */
const LANGUAGE_WAIT_MS = 5000;
/** The screens that have room for the full-screen button. */
const WITH_FULL_SCREEN = ["ready", "menu", "pause", "leave"];

const loading = element("loading", HTMLElement);
const progress = element("progress", HTMLProgressElement);
const rotate = element("rotate", HTMLElement);
const fullScreen = element("fullscreen", HTMLButtonElement);
const canFillScreen = document.fullscreenEnabled;

/** @returns {Promise<{ memory: WebAssembly.Memory, isOnServer: boolean }>} */
async function load() {
  const response = await fetch(new URL("powderkeg_bg.wasm", import.meta.url));
  if (!response.ok || !response.body) throw new Error(say("page-bad-status", { status: response.status }));
  const counter = new TransformStream({
    transform(chunk, stream) {
      progress.value += chunk.byteLength;
      stream.enqueue(chunk);
    },
  });
  const bytes = await joinStreams(await new Response(response.body.pipeThrough(counter)).arrayBuffer());
  return { memory: (await init({ module_or_path: bytes })).memory, isOnServer: response.headers.has("powderkeg-server") };
}

/**
 * @param {string} line
 * @param {unknown} error
 * @returns {void}
 */
function fail(line, error) {
  element("failure", HTMLElement).textContent = say(line, { cause: error instanceof Error ? error.message : error });
  element("afresh", HTMLElement).hidden = false;
  progress.hidden = true;
  loading.hidden = false;
}

/**
 * Gives the game a language's lines and letters.
 * @param {() => Game} game
 * @param {string} tag
 * @returns {Promise<void>}
 */
async function loadLanguage(game, tag) {
  const source = await fetchLanguage(tag);
  if (source) await fetchPack(game(), tag);
  game().languageFetched(tag, source);
}

/**
 * @param {boolean} isPhone
 * @param {boolean} isOnServer
 * @returns {Promise<Game>} The game, once it has the language that it opens in.
 */
async function start(isPhone, isOnServer) {
  const socket = new Socket(() => game);
  let languageFetched = Promise.resolve();
  const page = {
    dial: socket.dial.bind(socket),
    hangUp: socket.hangUp.bind(socket),
    sendText: socket.send.bind(socket),
    sendBytes: socket.send.bind(socket),
    dialSpare: socket.dialSpare.bind(socket),
    sendOnSpare: socket.sendOnSpare.bind(socket),
    download,
    pickReplay: () => pickFile(game, (bytes) => game.openReplay(bytes)),
    pickImport: () => pickFile(game, (bytes) => game.importThings(bytes)),
    call: call.bind(null, () => game),
    rememberRoom,
    forgetRoom,
    copy: copy.bind(null, () => game),
    paste: () => paste(() => game),
    loadLanguage: (/** @type {string} */ tag) => (languageFetched = loadLanguage(() => game, tag)),
    showLanguage,
    languages: navigator.languages,
    canBuzz: "vibrate" in navigator,
    // A browser refuses until the page has been touched.
    buzz: (/** @type {number} */ milliseconds) => isPhone && navigator.userActivation?.hasBeenActive !== false && navigator.vibrate?.(milliseconds),
  };
  const query = [...new URLSearchParams(location.search)].map((pair) => pair.join("="));
  const server = isOnServer ? location.origin : undefined;
  /** @type {Game} */
  const game = new Game(page, linkToOpen(), server, query, isPhone, crypto.getRandomValues(new BigUint64Array(7)));
  await Promise.race([languageFetched, new Promise((resolve) => setTimeout(resolve, LANGUAGE_WAIT_MS))]);
  return game;
}

/**
 * @param {Game} game
 * @param {Picture} picture
 * @returns {void}
 */
function run(game, picture) {
  const sound = new Sound(game);
  const wakeLock = new WakeLock();
  const backButton = new BackButton(game, picture);
  let lastFrameAt = performance.now();
  let owedFrames = 0;
  let wasAway = false;
  let isPortrait = rotate.clientWidth > 0;
  new ResizeObserver(() => (isPortrait = rotate.clientWidth > 0)).observe(rotate);

  /** @param {number} now */
  function frame(now) {
    const isAway = isPortrait || document.hidden;
    if (isAway && !wasAway) game.interrupt();
    owedFrames = Math.min(owedFrames + (now - lastFrameAt) / FRAME_MS, MOST_CATCH_UP);
    lastFrameAt = now;
    wasAway = isAway;
    // Rounding keeps a 60 Hz screen at one step a frame, whatever its jitter.
    const due = Math.max(Math.round(owedFrames), 0);
    owedFrames -= due;
    pollGamepads(game);
    if (!isAway || game.isOnline()) game.advance(due);
    if (due > 0 && !isAway) picture.draw();
    if (!isAway) sound.feed();
    wakeLock.want(game.isOnline() || (!isAway && game.isMatchRunning()));
    backButton.follow();
    const hasRoom = isPortrait || WITH_FULL_SCREEN.includes(picture.screen);
    fullScreen.toggleAttribute("hidden", !hasRoom || !canFillScreen);
  }

  /** @param {number} now */
  function loop(now) {
    try {
      frame(now);
      requestAnimationFrame(loop);
    } catch (error) {
      fail("page-stopped", error);
    }
  }

  requestAnimationFrame(loop);
  addEventListener("blur", () => game.interrupt());
  addEventListener("storage", (event) => game.storageChanged(event.key));
  addEventListener("pagehide", () => game.interrupt());
  document.addEventListener("visibilitychange", () => document.hidden && game.interrupt());
}

/** @returns {Promise<void>} */
async function main() {
  guessLanguage();
  disablePageGestures();
  bindFullScreenButton(fullScreen);
  reloadOnNewLink();
  const { memory, isOnServer } = await load();
  const isPhone = matchMedia("(pointer: coarse)").matches;
  const game = await start(isPhone, isOnServer);
  const picture = new Picture(game, memory, isPhone);
  askToKeepStorage();
  listenToKeys(game, picture);
  listenToPointers(game, picture);
  picture.draw();
  loading.hidden = true;
  run(game, picture);
  const powderkeg = {
    state: () => JSON.parse(game.state()),
    replay: () => game.replay(),
    notice: () => game.notice(),
    controls: () => picture.controls(),
  };
  Object.assign(window, { powderkeg });
}

main().catch((error) => fail("page-cannot-start", error));
