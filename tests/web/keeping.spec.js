// Second tabs, the storage of earlier releases, and moving a player's things as one file.

import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";

import { Player, poll } from "./harness/browser.js";
import { expect, test } from "./harness/fixtures.js";

test.use({ ignoreHTTPSErrors: true });

const stored = (player, name) => player.page.evaluate((key) => localStorage[key], `powderkeg/${name}`);
const profiles = async (player) => JSON.parse(await stored(player, "profiles.json")).profiles;
const labels = async (player) => (await player.controls()).map(({ text }) => text);

/** Opens the site with a frozen data folder in its storage, where a file's key is its path. */
async function openWith(player, site, name) {
  const folder = new URL(`../frozen/${name}`, import.meta.url).pathname;
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map((file) => join(file.parentPath ?? file.path, file.name));
  await player.openWith(site, Object.fromEntries(paths.map((path) => [relative(folder, path), readFileSync(path, "utf8")])));
}

async function secondTab(player, url) {
  const tab = await Player.on(await player.page.context().newPage());
  await tab.open(url);
  return tab;
}

test("two tabs keep each other's settings and lobbies, and follow each other's profiles", async ({ player, site }) => {
  await openWith(player, site, "home-0.2");
  const other = await secondTab(player, site);
  await other.tap("More", "Settings", "Music", "Back", "Profiles and shop", "Rename");
  await other.enter("Ada");
  await other.tap("Back", "Battle", "Add a bot");
  await player.page.bringToFront();
  await player.tap("More", "Settings", "Screen shake", "Back", "Campaign", "Add an ally", "Start");
  await player.sees({ mode: "campaign", players: [{}, {}] });
  const [header] = (await player.page.evaluate(() => powderkeg.replay())).split("\n");
  expect(JSON.parse(header).setup.seats[0].name).toBe("Ada");
  expect(await stored(player, "settings.toml")).toMatch(/music_volume = 6[^]*screen_shake = false/);
  expect(JSON.parse(await stored(player, "memory.json")).battle.seats).toHaveLength(4);
  expect(await profiles(player)).toMatchObject([{ name: "Ada", gold: 60 }]);
  expect(other.errors).toEqual([]);
});

test("a sign-in reaches a tab that was already open, and that tab does not undo it", async ({ player, sandbox, request }) => {
  const server = await sandbox.server();
  await request.post(`${server.origin}/api/accounts`, { data: { name: "Ada", password: "correct horse 9" } });
  await player.open(server.page);
  const other = await secondTab(player, server.page);
  await other.tap("Sign in or up", "Sign in");
  await other.enter("Ada", "correct horse 9");
  await other.find("Account and shop");
  await player.page.bringToFront();
  await player.find("Account and shop");
  await player.tap("Back", "Battle", "Add a bot");
  await (await secondTab(player, server.page)).find("Account and shop");
});

test("the storage of 0.2 opens whole, and moves to another browser as one file", async ({ player, newPlayer, site }) => {
  await openWith(player, site, "home-0.2-campaign");
  await player.tap("More", "Profiles and shop", "Export, import");
  const [download] = await Promise.all([player.page.waitForEvent("download"), player.tap("Export")]);
  expect(download.suggestedFilename()).toMatch(/^powderkeg-[\d-]+\.json$/);

  const other = await newPlayer();
  await other.open(site);
  await other.tap("More", "Profiles and shop", "Export, import");
  const load = async (path) => {
    const [picker] = await Promise.all([other.page.waitForEvent("filechooser"), other.tap("Import a file")]);
    await picker.setFiles(path);
  };
  await load(new URL("../frozen/README.md", import.meta.url).pathname);
  await other.isTold(/^Not imported: it is no file that Powderkeg has exported/);
  await load(await download.path());
  await other.isTold("Imported 1 profile, 3 maps, 1 campaign, 1 replay");
  for (const browser of [player, other]) {
    expect(Object.values((await profiles(browser))[0].campaigns)).toMatchObject([{ name: "Long way", cleared: 1, stages: 3 }]);
  }
  await other.tap("Back", "Back", "Campaign", "Campaign <", "Campaign <");
  await poll(() => labels(other)).toContain("Begin at stage");
});
