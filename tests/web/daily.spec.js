// The daily challenge: a run by touch, and its link in a friend's browser and on the desktop.

import { text } from "node:stream/consumers";

import { poll } from "./harness/browser.js";
import { expect, test } from "./harness/fixtures.js";
import { GAME } from "./harness/programs.js";

const LEFT_THUMB = { x: 60, y: 215 };
const DAY = "2027-03-01";

/** Sets the clock of every page that the player opens from now on. */
const setDay = (player, day) => player.page.addInitScript((now) => (Date.now = () => now), Date.parse(`${day}T23:00Z`));

/** Runs the page's own frames as fast as it can, as if this many seconds had passed. */
const hurry = (player, seconds) =>
  player.page.evaluate(async (skipped) => {
    const request = window.requestAnimationFrame;
    let next = await new Promise((resolve) => (window.requestAnimationFrame = resolve));
    const now = await new Promise(request);
    window.requestAnimationFrame = (frame) => (next = frame);
    // The page catches up five frames at once at most.
    for (let passed = 0; passed < skipped; passed += 5000 / 60) next(now + passed);
    window.requestAnimationFrame = (frame) => request((time) => frame(time + skipped));
    requestAnimationFrame(next);
  }, seconds * 1000);

test("a run's link gives a friend the same score and its ghost, and the desktop agrees", async ({ player, newPlayer, site, sandbox }) => {
  test.slow();
  await setDay(player, DAY);
  await player.open(`${site}?from=chat`);
  await player.tap("More", "Play alone", "Daily");
  await player.sees({ mode: "daily", daily: { day: DAY } });
  await hurry(player, 3);
  const bomb = await player.find("Bomb");
  for (const [dx, dy] of [[0, 1], [0, -1], [1, 0], [-1, 0], [0, 1], [1, 0]]) {
    await player.put("left", LEFT_THUMB);
    await player.put("left", { x: LEFT_THUMB.x + 30 * dx, y: LEFT_THUMB.y + 30 * dy });
    await hurry(player, 2);
    await player.tapAt(bomb);
    await player.lift("left");
  }
  await hurry(player, 170);
  await player.sees({ screen: "daily_result", time_left: 0 });
  const { score } = await player.state();
  expect(score).toBeGreaterThan(0);
  await player.tap("Copy the link");
  await expect(player.page.locator("#clipped")).toBeVisible();
  const link = await player.page.locator("#clipped").inputValue();
  expect(link.startsWith(`${site}#run=`)).toBe(true);

  const friend = await newPlayer();
  await setDay(friend, "2028-01-01");
  await friend.open(`${link}).`);
  await friend.tap(`Beat ${score}`);
  await friend.sees({ daily: { day: DAY }, ghost: { tile: [1, 1] } });
  await poll(async () => (await hurry(friend, 0.5), await friend.state()).ghost.tile).not.toEqual([1, 1]);
  await friend.sees({ score: 0, players: [{ tile: [1, 1] }] });

  // In a tab that is open already, a link changes only the fragment, or nothing at all.
  const opens = async (address, screen) => {
    await Promise.all([friend.page.waitForEvent("load"), friend.page.evaluate((it) => location.assign(it), address)]);
    await friend.loaded();
    await friend.sees({ screen });
  };
  await opens(`${link}).`, "challenge");
  await opens(link.slice(0, -5), "bad_link");
  await opens(link, "challenge");

  const desktop = sandbox.spawn(GAME, ["race", "--verify", link]);
  expect(JSON.parse(await text(desktop.stdout))).toMatchObject({ day: DAY, score });
});
