// What a page keeps: a run through a reload, its storage, and the screen awake.

import { poll } from "./harness/browser.js";
import { expect, test } from "./harness/fixtures.js";

const tick = async (player) => (await player.state()).tick;
const locksHeld = (player) => player.page.evaluate(() => window.locks.filter((lock) => !lock.released).length);

/** The test pages are not secure, so they have neither of these. As in a browser, a hidden tab loses its locks. */
function mockWakeLockAndStorage() {
  Object.assign(window, { locks: [], timesAskedToPersist: 0 });
  const request = async () => {
    const lock = { released: false, release: async () => (lock.released = true) };
    window.locks.push(lock);
    return lock;
  };
  Object.defineProperty(navigator, "wakeLock", { value: { request } });
  Object.defineProperty(navigator, "storage", { value: { persist: async () => ++window.timesAskedToPersist > 0 } });
  document.addEventListener("visibilitychange", () => document.hidden && window.locks.forEach((lock) => lock.release()));
}

test("a run is continued after a reload, paused where it was, in the same replay", async ({ player, site }) => {
  await player.open(site);
  await player.page.keyboard.press("ArrowRight");
  await poll(() => tick(player)).toBeGreaterThan(30);
  const before = await tick(player);
  await player.page.reload();
  await player.loaded();
  await player.tap("Continue");
  await player.sees({ screen: "pause", mode: "classic" });
  const continuedAt = await tick(player);
  expect(continuedAt).toBeGreaterThanOrEqual(before);
  await player.tap("Resume");
  await poll(() => tick(player)).toBeGreaterThan(continuedAt);
  expect(await player.page.evaluate(() => Object.keys(localStorage).filter((key) => key.endsWith(".replay")))).toHaveLength(1);
});

test("the screen stays on only while a match runs, and storage is asked for once", async ({ player, site }) => {
  const timesAsked = () => player.page.evaluate(() => window.timesAskedToPersist);
  await player.page.addInitScript(mockWakeLockAndStorage);
  await player.open(site);
  expect([await locksHeld(player), await timesAsked()]).toEqual([0, 0]);
  await player.page.keyboard.press("ArrowRight");
  await poll(() => locksHeld(player)).toBe(1);
  await player.page.keyboard.press("KeyP");
  await poll(() => locksHeld(player)).toBe(0);
  await player.tap("Resume");
  await poll(() => locksHeld(player)).toBe(1);
  expect(await timesAsked()).toBe(1);
});

test("a controller keeps the screen on, and again once its tab is back", async ({ player, sandbox }) => {
  const host = await sandbox.host("--players 3");
  await player.page.addInitScript(mockWakeLockAndStorage);
  await player.page.goto(host.pad);
  await poll(() => locksHeld(player)).toBe(1);
  await player.setHidden(true);
  expect(await locksHeld(player)).toBe(0);
  await player.setHidden(false);
  await poll(() => locksHeld(player)).toBe(1);
});
