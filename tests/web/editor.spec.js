// Making and sharing, by touch.

import { readFileSync } from "node:fs";

import { middle, poll } from "./harness/browser.js";
import { expect, test } from "./harness/fixtures.js";

const stored = (player, name) => player.page.evaluate((key) => localStorage[key], `powderkeg/${name}`);

/** Drags a finger along a row of the empty map. */
async function draw(player, row, from, to) {
  await player.find("Grid 15x13");
  const { x, y, width, height } = (await player.controls()).find(({ text }) => text === "Grid 15x13");
  for (const column of [from, to]) {
    await player.put("pen", { x: x + ((column + 0.5) * width) / 15, y: y + ((row + 0.5) * height) / 13 });
  }
  await player.lift("pen");
}

test("a map is drawn, undone, played, saved and found in the lobby", async ({ player, site }) => {
  await player.open(site);
  await player.tap("More", "Editor", "New map", "Begin", "Brush", "Block");
  await draw(player, 3, 3, 7);
  await draw(player, 5, 3, 7);
  await player.tap("Undo", "Play");
  const isDrawn = async () => {
    await player.sees({ screen: "play", mode: "battle" });
    const { tiles } = await player.state();
    expect([tiles[3], tiles[5]]).toEqual(["#..+++++......#", "#.............#"]);
  };
  await isDrawn();
  await player.tap("Pause", "Save");
  await player.isTold(/^Saved as My map.map/);
  expect(await stored(player, "maps/My map.map")).toContain("#..+++++......#");
  await player.tap("Menu", "Leave the editor", "Back", "Battle", "Arena <");
  for (const seat of ["Seat 4", "Seat 3"]) await player.tap(seat, "Remove");
  await player.tap("Start");
  await isDrawn();
});

test("a pinch zooms, and draws nothing", async ({ player, site }) => {
  await player.open(site);
  await player.tap("More", "Editor", "New map", "Begin");
  await player.find("Grid 15x13");
  const { x, y } = middle((await player.controls()).find(({ text }) => text === "Grid 15x13"));
  for (const apart of [30, 45, 60]) {
    await player.put("first", { x: x - apart, y });
    await player.put("second", { x: x + apart, y });
  }
  await player.lift("first");
  await player.lift("second");
  await player.find("Grid 11x6");
  await player.tap("Undo");
  await player.isTold("Nothing to undo");
});

test("unsaved work outlives a reload, and is copied as text where there is no clipboard", async ({ player, site }) => {
  await player.open(site);
  await player.tap("More", "Editor", "New map", "Begin");
  await draw(player, 3, 3, 7);
  await poll(() => player.page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("drafts/")))).toHaveLength(1);
  await player.open(site);
  await player.tap("More", "Editor", "My map", "Menu", "Copy as text");
  await expect(player.page.locator("#clipped")).toHaveValue(/#\.\.#####\.{6}#/);
  await player.page.locator("#done").tap();
  await player.tap("Menu", "Paste a map");
  await player.page.locator("#clipped").fill("name: Tiny\n1.2\n...\n...");
  await player.page.locator("#done").tap();
  await player.find("Grid 3x3");
});

test("a clip of a replay is downloaded as a GIF", async ({ player, site }) => {
  await player.open(`${site}?mode=battle&seed=3&bots=3`);
  await poll(async () => (await player.state()).tick).toBeGreaterThan(200);
  await player.tap("Pause", "Main menu", "Replays", /battle/, "Tab");
  await player.page.waitForTimeout(500);
  const [download] = await Promise.all([player.page.waitForEvent("download"), player.tap("Tab", "Tab")]);
  expect(readFileSync(await download.path()).subarray(0, 6).toString()).toBe("GIF89a");
  await player.isTold(/\.gif is among your downloads/);
});
