// Checks the game and the controller in Firefox and WebKit. Playwright drives only its own builds of those, so here a
// script in the page plays, and reports back. It needs Debian's firefox-esr, webkit2gtk-driver and xvfb.
// `npm run other-browsers` gives it a network of its own, so that neither browser can call home.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync } from "node:fs";

import { WebSocketServer } from "ws";

import { SITE, Sandbox } from "./harness/programs.js";

const PATIENCE_MS = 120_000;

/** Runs in the browser, on a page of the host's own. */
async function play(code, reportTo) {
  const until = async (isSo) => {
    while (!isSo()) await new Promise((done) => setTimeout(done, 20));
  };
  const open = async (src, isLoaded) => {
    const frame = document.body.appendChild(Object.assign(document.createElement("iframe"), { src, width: 734, height: 343 }));
    await until(() => isLoaded(frame.contentWindow));
    return frame.contentWindow;
  };
  const tap = (page, code) => ["keydown", "keyup"].forEach((type) => page.dispatchEvent(new page.KeyboardEvent(type, { code, key: code })));

  const solo = await open("/?mode=battle&seed=3&bots=7", (page) => page.powderkeg?.state().state === "playing");
  tap(solo, "Space");
  await until(() => solo.powderkeg.state().tick > 400);
  const pixels = solo.document.querySelector("canvas").getContext("2d").getImageData(0, 0, 600, 300).data;
  const report = { solo: solo.powderkeg.replay(), colours: new Set(new Uint32Array(pixels.buffer)).size };
  solo.frameElement.remove();
  report.stored = Object.keys(localStorage);

  const guest = await open(`/#${code}`, (page) => page.powderkeg?.state().screen === "battle_lobby");
  const pad = await open(`/pad#${code}`, (page) => page.document.querySelector("#status")?.textContent === "Go!");
  pad.document.querySelector("#bomb").dispatchEvent(new pad.PointerEvent("pointerdown"));
  await until(() => /You lose.*closed/.test(pad.document.querySelector("#status").textContent));
  await until(() => guest.powderkeg.state().screen === "network");
  report.guest = localStorage[Object.keys(localStorage).filter((key) => key.includes("replays/")).sort().at(-1)];
  // The host's pages may reach another port only by a WebSocket.
  new WebSocket(reportTo).onopen = ({ target }) => target.send(JSON.stringify(report));
}

function firefox(sandbox, url) {
  mkdirSync(sandbox.path("profile"));
  return ["firefox-esr", "--no-remote", "--profile", sandbox.path("profile"), url];
}

function webkit(_, url) {
  return [execFileSync("sh", ["-c", "ls /usr/lib/*/webkit2gtk-4.*/MiniBrowser | head -1"]).toString().trim(), url];
}

for (const command of [firefox, webkit]) {
  const sandbox = new Sandbox();
  const inbox = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  await once(inbox, "listening");
  const report = new Promise((resolve, reject) => {
    inbox.on("connection", (socket) => socket.on("message", (body) => resolve(JSON.parse(body))));
    setTimeout(() => reject(new Error(`${command.name} has not finished`)), PATIENCE_MS).unref();
  });
  try {
    cpSync(SITE, sandbox.path("site"), { recursive: true });
    sandbox.write("site/check.html", '<!doctype html><body><script src="check.js"></script>');
    sandbox.write("site/check.js", `(${play})("CHECK", "ws://127.0.0.1:${inbox.address().port}/");`);
    sandbox.write("cells.map", "time: 60\n1.#..\n..#..\n..#.2\n");
    const host = await sandbox.host("--code CHECK --map cells.map --rounds 1", { site: "site" });
    const env = { PATH: process.env.PATH, HOME: sandbox.folder, DISPLAY: await sandbox.display() };
    const [program, ...args] = command(sandbox, host.link.replace("#CHECK", "check.html"));
    sandbox.spawn(program, args, { env, stdio: "ignore" });
    const { solo, colours, stored, guest } = await report;
    assert.equal(sandbox.verify(solo).result, "verified");
    assert.ok(colours > 30, `only ${colours} colours are painted`);
    assert.ok(stored.some((key) => key.includes("replays/")), "no replay is stored");
    await host.exited;
    assert.equal(sandbox.verify(guest).hash, sandbox.json("host/outcome.json").hash);
    console.log(`${command.name}: a Battle with bots verifies; a guest and a controller end on the host's hash`);
  } finally {
    inbox.close();
    await sandbox.close();
  }
}
