// The whole game on a phone, with no host.

import { readFileSync } from "node:fs";

import { PHONE, poll } from "./harness/browser.js";
import { expect, test } from "./harness/fixtures.js";

const LEFT_THUMB = { x: 60, y: 215 };
const RIGHT_THUMB = { x: 745, y: 250 };
/** A Battle for two on one keyboard, in which the second can hand the first a win. */
const DUEL = "?mode=battle&players=2&bots=0&rounds=1&seed=1";

const own = async (player) => (await player.state()).players[0];

async function winDuel(player) {
  await player.sees({ state: "playing" });
  await player.page.keyboard.press("Slash");
  await player.sees({ state: "match_over", winner: 1 });
}

test("a picture that is handed over in parts is the same as the whole", async ({ player, site }) => {
  await player.open(`${site}?preset=party&players=0&bots=8&seed=1`);
  for (let look = 0; look < 5; look++) {
    await player.frames(70);
    const [inParts, whole] = await player.page.locator("#picture").evaluate((canvas) => {
      const before = canvas.toDataURL();
      canvas.getContext("2d").clearRect(0, 0, canvas.width, canvas.height);
      canvas.dispatchEvent(new Event("contextrestored"));
      return [before, canvas.toDataURL()];
    });
    expect(inParts === whole, `look ${look}`).toBe(true);
  }
});

test("Classic is played with two thumbs at once, on a page that is not secure", async ({ player, site }) => {
  await player.open(`${site}?seed=1`);
  expect(await player.page.evaluate(() => isSecureContext)).toBe(false);
  await player.sees({ mode: "classic", screen: "ready" });
  await player.put("left", LEFT_THUMB);
  await player.put("left", { ...LEFT_THUMB, x: 100 });
  await poll(async () => (await own(player)).tile).toEqual([2, 1]);
  await player.put("right", RIGHT_THUMB);
  await poll(async () => (await player.state()).bombs).toHaveLength(1);
  await player.lift("right");
  await player.page.waitForTimeout(100);
  expect((await own(player)).intent).toBe("right");
  // The base has trailed the thumb, so a stroke that ends right of where it began still turns back.
  await player.put("left", { ...LEFT_THUMB, x: 190 });
  await player.put("left", { ...LEFT_THUMB, x: 140 });
  await poll(async () => (await own(player)).intent).toBe("left");
  await player.lift("left");
  await poll(async () => (await own(player)).intent).toBe(null);
});

test("a tap on the bare first screen does nothing, and Play starts Classic with no bomb", async ({ player, site }) => {
  await player.open(`${site}?seed=1`);
  await player.tapAt({ x: 780, y: 170 });
  await player.frames(10);
  expect(await player.state()).toMatchObject({ screen: "ready", tick: 0 });
  await player.tap("Play");
  await poll(async () => (await player.state()).tick).toBeGreaterThan(10);
  expect(await player.state()).toMatchObject({ screen: "play", bombs: [] });
});

test("one sweep rounds a corner, though it turns while a wall is still in the way", async ({ player, site }) => {
  await player.open(`${site}${DUEL}&map=open-field`);
  await player.sees({ state: "playing" });
  const { tiles, players } = await player.state();
  const [x, y] = players[0].tile;
  const wall = [...tiles[y + 1]].findIndex((letter, column) => column > x && letter === "#");
  await player.put("left", LEFT_THUMB);
  await player.put("left", { ...LEFT_THUMB, x: 90 });
  await player.page.waitForFunction((column) => powderkeg.state().players[0].tile[0] >= column, wall);
  for (const [dx, dy] of [[28, 15], [24, 40], [20, 70]]) {
    await player.put("left", { x: LEFT_THUMB.x + dx, y: LEFT_THUMB.y + dy });
  }
  await poll(async () => (await own(player)).tile[1]).toBeGreaterThan(y);
  expect((await own(player)).tile[0]).toBe(wall + 1);
});

for (const [what, go, comeBack] of [
  ["portrait", (it) => it.page.setViewportSize({ width: 393, height: 727 }), (it) => it.page.setViewportSize(PHONE.viewport)],
  ["a hidden tab", (it) => it.setHidden(true), (it) => it.setHidden(false)],
]) {
  test(`${what} pauses the game, and lets go of the stick`, async ({ player, site }) => {
    await player.open(`${site}?mode=classic&seed=1`);
    await player.put("left", LEFT_THUMB);
    await player.put("left", { ...LEFT_THUMB, x: 20 });
    await poll(async () => (await own(player)).intent).toBe("left");
    await go(player);
    await expect(player.page.locator("#rotate")).toBeVisible({ visible: what === "portrait" });
    await player.sees({ state: "paused" });
    const { tick } = await player.state();
    await player.page.waitForTimeout(400);
    await comeBack(player);
    await expect(player.page.locator("#rotate")).toBeHidden();
    await player.page.waitForTimeout(200);
    expect(await player.state()).toMatchObject({ tick, screen: "pause" });
    await player.tap("Resume");
    await poll(async () => (await player.state()).tick).toBeGreaterThan(tick + 5);
    expect((await own(player)).intent).toBe(null);
  });
}

test("gold, settings and replays are there after a reload", async ({ player, site }) => {
  await player.open(site + DUEL);
  await winDuel(player);
  await player.tap("Enter", "Back", "Settings", "Music <");
  await player.open(site);
  await player.tap("More", "Profiles and shop", "Shop", "Lime dye", "Buy");
  await player.isTold(/^You have [1-9] of 50 gold/);
  expect(await player.page.evaluate(() => localStorage["powderkeg/settings.toml"])).toMatch(/music_volume = 5/);
  await player.tap("Back", "Back", "Replays", /UTC {2}battle/);
  await player.sees({ screen: "replay", mode: "battle" });
});

test("a replay verifies on the desktop, and can be downloaded and opened", async ({ player, site, sandbox }) => {
  await player.open(`${site}?mode=battle&seed=3&bots=3`);
  await poll(async () => (await player.state()).tick).toBeGreaterThan(200);
  await player.tap("Bomb", "Pause");
  const { tick } = await player.state();
  expect(sandbox.verify(await player.page.evaluate(() => powderkeg.replay()))).toMatchObject({ result: "verified", ticks: tick });

  await player.tap("Save replay");
  await player.isTold("Replay saved");
  await player.tap("Main menu", "Replays", "More");
  const [download] = await Promise.all([player.page.waitForEvent("download"), player.tap("Download")]);
  expect(download.suggestedFilename()).toMatch(/-battle\.replay$/);
  expect(sandbox.verify(readFileSync(await download.path()))).toMatchObject({ result: "verified", ticks: tick });

  const saved = () => player.page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("/saved/")));
  await player.tap("Delete");
  expect(await saved()).toHaveLength(1);
  await player.tap("Delete it?");
  expect(await saved()).toEqual([]);

  const open = async (file) => {
    const [picker] = await Promise.all([player.page.waitForEvent("filechooser"), player.tap("Open a file")]);
    await picker.setFiles(new URL(`../frozen/${file}`, import.meta.url).pathname);
  };
  await open("README.md");
  await player.isTold(/Not a Powderkeg replay/);
  await open("yard.replay");
  await player.sees({ screen: "replay" });
});

test("old replays make room for new ones, and saved ones never do", async ({ player, site }) => {
  await player.open(site);
  await player.page.evaluate(() => {
    localStorage["powderkeg/replays/saved/2020.replay"] = "x".repeat(1_000_000);
    for (let day = 10; day < 30; day++) localStorage[`powderkeg/replays/auto/2020-01-${day}-120000-classic.replay`] = "x".repeat(day < 28 ? 200_000 : 9);
  });
  await player.tap("Bomb");
  await player.sees({ bombs: [{}] });
  await player.setHidden(true);
  const kept = await player.page.evaluate(() => Object.keys(localStorage).filter((key) => key.endsWith(".replay")).sort());
  expect(kept.map((key) => key.match(/2020(-01-)?(\d*)/)?.[2] ?? "new")).toEqual(["24", "25", "26", "27", "28", "29", "new", ""]);
});

test("storage that is refused warns, and the game goes on", async ({ player, site }) => {
  await player.page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("refused", "SecurityError");
      },
    });
  });
  await player.open(site + DUEL);
  await player.isTold(/storage is full or off/);
  await winDuel(player);
});

test("storage that is full warns, and the gold is saved once there is room", async ({ player, site }) => {
  await player.page.addInitScript(() => {
    for (let size = 1 << 22, count = 0; size > 0; count++) {
      try {
        localStorage.setItem(`other ${count}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await player.open(site + DUEL);
  await winDuel(player);
  await player.isTold(/storage is full or off/);
  await player.page.evaluate(() => localStorage.clear());
  await player.tap("Enter", "Add a bot");
  expect(await player.page.evaluate(() => JSON.parse(localStorage["powderkeg/profiles.json"]))).toMatchObject({ profiles: [{ gold: 3 }, { name: "Player 2", gold: 3 }] });
});

test("a name is typed on the phone's own keyboard, and cut to its limit", async ({ player, site }) => {
  await player.open(site);
  await player.tap("More", "Profiles and shop", "New profile");
  const field = player.page.locator("#text");
  await expect(field).toBeFocused();
  await expect(field).toHaveAttribute("autocorrect", "off");
  await player.page.keyboard.insertText("é".repeat(50));
  await expect(field).toHaveValue("é".repeat(40));
  await field.fill("<b>Zoë</b>");
  await player.page.keyboard.press("Enter");
  await expect(field).toBeHidden();
  expect(await player.page.evaluate(() => localStorage["powderkeg/profiles.json"])).toContain("<b>Zoë</b>");
});

test("sound starts with the first touch", async ({ player, site }) => {
  await player.page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    window.loudest = 0;
    AudioBufferSourceNode.prototype.start = function (when) {
      window.loudest = Math.max(window.loudest, ...this.buffer.getChannelData(0));
      start.call(this, when);
    };
  });
  await player.open(site);
  await player.tap("Bomb");
  await poll(() => player.page.evaluate(() => window.loudest)).toBeGreaterThan(0.02);
});

test("sound plays through an iPhone's silent switch, but a muted game leaves the phone's music on", async ({ player, site }) => {
  const { page } = player;
  const sessionType = () => page.evaluate(() => navigator.audioSession.type);
  await page.addInitScript(() => {
    Object.defineProperty(navigator, "audioSession", { value: { type: "auto" } });
    const { start } = AudioBufferSourceNode.prototype;
    window.buffersPlayed = 0;
    AudioBufferSourceNode.prototype.start = function (when) {
      window.buffersPlayed++;
      start.call(this, when);
    };
  });
  const playAtVolume = async (volume) => {
    const settings = `version = 2\nmusic_volume = ${volume}\neffects_volume = ${volume}\n`;
    await page.evaluate((settings) => (localStorage["powderkeg/settings.toml"] = settings), settings);
    await player.open(site);
    await player.tap("Play");
    await poll(() => page.evaluate(() => window.buffersPlayed)).toBeGreaterThan(20);
  };
  await player.open(site);
  await playAtVolume(0);
  expect(await sessionType()).toBe("auto");
  await playAtVolume(6);
  await poll(sessionType).toBe("playback");
});

test("the page does not zoom, scroll, select or open a menu, and is no PWA", async ({ player, site }) => {
  await player.open(site);
  await player.cdp.send("Input.synthesizePinchGesture", { x: 333, y: 60, scaleFactor: 2, gestureSourceType: "touch" });
  await player.cdp.send("Input.synthesizeScrollGesture", { x: 333, y: 100, yDistance: -80, gestureSourceType: "touch" });
  const seen = await player.page.evaluate(() => ({
    view: [visualViewport.scale, scrollX, scrollY],
    allowed: ["contextmenu", "selectstart"].filter((type) => document.body.dispatchEvent(new Event(type, { bubbles: true, cancelable: true }))),
    manifest: document.querySelector("link[rel=manifest]"),
  }));
  expect(seen).toEqual({ view: [1, 0, 0], allowed: [], manifest: null });
});

test("the full-screen button also asks for landscape", async ({ player, site }) => {
  await player.page.addInitScript(() => (screen.orientation.lock = async (way) => (window.lockedTo = way)));
  await player.open(site);
  await player.page.locator("#fullscreen").tap();
  await poll(() => player.page.evaluate(() => [document.fullscreenElement?.tagName, window.lockedTo])).toEqual(["HTML", "landscape"]);
  await player.sees({ screen: "ready" });
});

test("nothing lies under a notch, and a thumb there still steers", async ({ player, site }) => {
  await player.page.setViewportSize({ width: 812, height: 375 });
  await player.cdp.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: 44, right: 44, bottom: 21 } });
  await player.open(`${site}?mode=classic&seed=1`);
  expect(await player.page.locator("#picture").boundingBox()).toEqual({ x: 44, y: 0, width: 724, height: 354 });
  await player.put("left", { x: 20, y: 200 });
  await player.put("left", { x: 20, y: 260 });
  await poll(async () => (await own(player)).intent).toBe("down");
});

test("a bar shows how much has loaded", async ({ player, site }) => {
  await player.cdp.send("Network.emulateNetworkConditions", { offline: false, latency: 0, downloadThroughput: 1e6, uploadThroughput: -1 });
  await player.page.goto(site, { waitUntil: "domcontentloaded" });
  await player.page.waitForFunction(() => Math.abs(document.querySelector("#progress").position - 0.5) < 0.4);
  await expect(player.page.locator("#progress")).toBeVisible();
  await player.loaded();
  await expect(player.page.locator("#progress")).toBeHidden();
});

test("a bad option in the address is named, and a stranger's parameter is passed over", async ({ player, site }) => {
  for (const [query, cause] of [["bots=9", /--bots.*0\.\.=8/], ["mode=battle&map=foundri", /did you mean "foundry"/]]) {
    await player.page.goto(`${site}?${query}`);
    await expect(player.page.locator("#failure")).toHaveText(cause);
  }
  await player.open(`${site}?utm_source=chat&mode=campaign&campaign=ironkeep&bots=1`);
  await player.sees({ mode: "campaign", players: [{}, {}] });
});
