// A double tap on each control that spends or destroys, and the browser's Back button.

import { middle, poll } from "./harness/browser.js";
import { expect, test } from "./harness/fixtures.js";

test.use({ ignoreHTTPSErrors: true });

const STAGE = "name: Cave\n1...\n.#..\n...e\n";
const ADA = { name: "Ada", gold: 1000, classic: [], campaigns: {}, battles_played: 0, battles_won: 0, owned: [], outfit: {} };
const PROFILES = JSON.stringify({ version: 1, profiles: [ADA], receipts: [] });

const stored = (player, name) => player.page.evaluate((key) => localStorage[key], `powderkeg/${name}`);
const profiles = async (player) => JSON.parse(await stored(player, "profiles.json")).profiles;
const count = async (player, label) => (await player.controls()).filter(({ text }) => text === label).length;
/** Presses Back, and waits until the page is ready for the next press. */
async function goBack(player) {
  await player.page.evaluate(() => history.back());
  await player.frames(10);
  await poll(() => player.page.evaluate(() => history.state.isSecond)).toBe(true);
}

test("double taps in the shop buy only what Buy is pressed for", async ({ player, site }) => {
  await player.openWith(site, { "profiles.json": PROFILES });
  await player.tap("More", "Profiles and shop");
  await player.doubleTap("Shop");
  await player.sees({ screen: "shop" });
  expect(await count(player, "Buy")).toBe(0);
  await player.doubleTap("Wizard's hat");
  await player.find("Buy");
  expect(await profiles(player)).toMatchObject([{ gold: 1000 }]);
  await player.doubleTap("Buy");
  expect(await profiles(player)).toMatchObject([{ gold: 750, outfit: { hat: "wizard" } }]);
});

test("a double tap on Delete deletes no profile, map or replay", async ({ player, site }) => {
  await player.openWith(`${site}?mode=battle&seed=3&bots=3`, { "profiles.json": PROFILES, "maps/cave.map": STAGE });
  await poll(async () => (await player.state()).tick).toBeGreaterThan(200);
  await player.tap("Pause", "Main menu", "Profiles and shop");
  await player.doubleTap("Delete");
  await player.tap("Keep it", "Back", "Editor");
  await player.doubleTap("Delete");
  await player.find("Sure?");
  expect(await stored(player, "maps/cave.map")).toBe(STAGE);
  await player.tap("Sure?");
  expect(await stored(player, "maps/cave.map")).toBeUndefined();
  await player.tap("Back", "Replays", "More");
  await player.doubleTap("Delete");
  await player.sees({ screen: "replay_file" });
  expect(await profiles(player)).toMatchObject([{ name: "Ada" }]);
});

test("a double tap on Remove drops one stage, and one on Leave keeps a map's work", async ({ player, site }) => {
  await player.openWith(site, { "maps/cave.map": STAGE });
  await player.tap("More", "Editor", "New campaign");
  for (let stage = 0; stage < 3; stage++) await player.tap("Add a map", "Cave");
  const first = (await player.controls()).find(({ text }) => text === "Remove");
  for (let half = 0; half < 2; half++) await player.tapAt(middle(first));
  expect(await count(player, "Remove")).toBe(2);
  await player.tap("Back", "New map", "From", "Begin", "Menu");
  await player.doubleTap("Leave the editor");
  await player.sees({ screen: "editor_leave" });
});

test("double taps erase nothing but what Erase it for good is pressed for", async ({ player, site }) => {
  await player.openWith(site, { "trash/1-map-cave.map": STAGE, "trash/2-map-pit.map": STAGE, "trash/3-map-den.map": STAGE });
  const trashed = () => player.page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("/trash/")).length);
  await player.tap("More", "Editor", "Deleted");
  await player.doubleTap("Erase");
  await player.sees({ screen: "erase" });
  expect(await trashed()).toBe(3);
  await player.doubleTap("Erase it for good");
  await player.sees({ screen: "deleted" });
  await poll(() => count(player, "Erase")).toBe(2);
  expect(await trashed()).toBe(2);
});

test("a double tap on a seat's Remove drops one seat", async ({ player, site }) => {
  await player.open(site);
  await player.tap("Battle", "Add a bot", "Add a bot");
  const seats = async () => (await player.controls()).filter(({ text }) => /^Seat \d$/.test(text)).length;
  const before = await seats();
  await player.tap("Seat 2");
  await player.doubleTap("Remove");
  await player.sees({ screen: "battle_lobby" });
  expect(await seats()).toBe(before - 1);
});

for (const labels of [["Quick play"], ["New room", "Open the room"]]) {
  test(`a double tap on ${labels.at(-1)} enters a room, while the server is slow`, async ({ player, sandbox }) => {
    const server = await sandbox.server({ tls: false });
    await player.open(server.page);
    const held = [];
    await player.page.route("**/api/*", (route) => (route.request().method() === "POST" ? held.push(route) : route.continue()));
    await player.tap(...labels.slice(0, -1));
    await player.doubleTap(labels.at(-1));
    await poll(() => held.length).toBe(1);
    expect(await player.page.evaluate(() => powderkeg.notice())).toBeUndefined();
    await held[0].continue();
    await poll(async () => (await player.state()).screen).toMatch(/battle_lobby|invitation/);
  });
}

test("Back goes back a screen, pauses a match, and leaves from the first screen", async ({ player, site }) => {
  await player.open(site);
  await player.tap("More", "Profiles and shop", "Shop");
  for (const screen of ["profiles", "menu", "ready"]) {
    await goBack(player);
    await player.sees({ screen });
  }
  await player.tap("Battle", "Start");
  await goBack(player);
  await player.sees({ screen: "pause" });
  await player.page.reload();
  await player.loaded();
  await player.page.evaluate(() => history.back());
  await player.page.waitForURL("about:blank");
});

test("Back in a room keeps its link and does not reload, and another link does", async ({ player, sandbox }) => {
  const server = await sandbox.server({ tls: false });
  await player.open(server.page);
  await player.page.evaluate(() => (window.isSameLoad = true));
  await player.tap("New room", "Open the room");
  await player.sees({ screen: "invitation" });
  const link = player.page.url();
  for (const screen of ["battle_lobby", "leave"]) {
    await goBack(player);
    await player.sees({ screen });
  }
  expect([player.page.url(), await player.page.evaluate(() => window.isSameLoad)]).toEqual([link, true]);
  await Promise.all([player.page.waitForEvent("load"), player.page.evaluate(() => (location.hash = "another"))]);
});
