// The site in each language: what it loads and when, the page's own words, the player's zone, and a room of three languages.

import { mkdirSync, readFileSync } from "node:fs";

import { middle, poll } from "./harness/browser.js";
import { expect, test } from "./harness/fixtures.js";
import { firstDownload } from "./harness/programs.js";

const MOST_KIB = 1536;
/** Each has a cell to themselves, so that only their own bomb can hurt them. */
const CELLS = "time: 25\n1..#..2\n#######\n3..#..4\n";

/** A line that has no arguments, as a language's file has it. */
function line(tag, id) {
  const source = readFileSync(new URL(`../../sim/words/languages/${tag}.ftl`, import.meta.url), "utf8");
  return source.match(new RegExp(`^${id} = (.+)`, "m"))[1];
}

const pageLanguage = (player) => expect(player.page.locator("html"));
/** What the control with an English label says on the screen. */
const shown = async (player, label) => (await player.controls()).find(({ text }) => text === label)?.shown;

/** The languages whose files a page asks for, from now on. */
function fetchedLanguages({ page }) {
  const tags = [];
  page.on("request", (request) => tags.push(...(request.url().match(/[\w-]+(?=\.ftl$)/) ?? [])));
  return tags;
}

test("in English the site is within 1.5 MiB before its first frame, and loads no language or letters", async ({ player, site }) => {
  const { names, kib } = await firstDownload(player, site);
  expect(names.filter((name) => !/\.(html|css|js|wasm)$/.test(name))).toEqual([]);
  expect(names.some((name) => name.endsWith(".wasm"))).toBe(true);
  expect(kib).toBeLessThanOrEqual(MOST_KIB);
});

test("a language is fetched when it is chosen, and is the one that the site next opens in", async ({ player, site }) => {
  const fetched = fetchedLanguages(player);
  await player.open(site);
  await player.tap("Language", "Русский");
  await poll(() => shown(player, "Back")).toBe(line("ru", "back"));
  await pageLanguage(player).toHaveAttribute("lang", "ru");
  await player.open(site);
  expect(await shown(player, "Play")).toBe(line("ru", "play"));
  expect(fetched).toEqual(["ru", "ru"]);
  await player.tap("Language", "Same as the browser");
  await poll(() => shown(player, "Back")).toBe("Back");
  await pageLanguage(player).toHaveAttribute("lang", "en");
});

test.describe("a Korean browser", () => {
  test.use({ locale: "ko-KR" });

  test("has the page's words before the game has come, and its first frame in Korean", async ({ player, site }) => {
    const fetched = fetchedLanguages(player);
    let letCome;
    const mayCome = new Promise((resolve) => (letCome = resolve));
    await player.page.route("**/*.{wasm,ftl}", async (route) => (await mayCome, route.continue()));
    await player.page.goto(site);
    await pageLanguage(player).toHaveAttribute("lang", "ko");
    await expect(player.page.locator("#rotate h1")).toHaveText(line("ko", "page-rotate"));
    await expect(player.page.locator("#progress")).toHaveAttribute("aria-label", line("ko", "page-loading"));
    // The page offers `powderkeg` just after its first frame.
    await player.page.evaluate(() => {
      Object.defineProperty(window, "powderkeg", {
        set(game) {
          window.firstControls = game.controls();
          window.firstFiles = performance.getEntriesByType("resource").map(({ name }) => name.split("/").pop());
        },
      });
    });
    letCome();
    await poll(() => player.page.evaluate(() => window.firstControls)).toContainEqual(expect.objectContaining({ text: "Play", shown: line("ko", "play") }));
    expect(fetched).toEqual(["ko"]);
    expect(await player.page.evaluate(() => window.firstFiles)).toContain("ko.letters");
  });

  test("is told in Korean that the game cannot start", async ({ player, site }) => {
    await player.page.route("**/*.{wasm,ftl}", (route) => route.fulfill({ status: 503 }));
    await player.page.goto(site);
    const cause = line("ko", "page-bad-status").replace("{ $status }", "503");
    await expect(player.page.locator("#failure")).toHaveText(line("ko", "page-cannot-start").replace("{ $cause }", cause));
  });

  test("plays in English if its language cannot be fetched, and gets it at another try", async ({ player, site }) => {
    await player.page.route("**/*.ftl", (route) => route.abort());
    await player.open(site);
    await player.isTold("That language cannot be loaded");
    expect(await shown(player, "Play")).toBe("Play");
    await pageLanguage(player).toHaveAttribute("lang", "en");
    await player.page.unrouteAll();
    await player.tap("Language", "English", "한국어");
    await poll(() => shown(player, "Back")).toBe(line("ko", "back"));
  });

  test("takes the language that the address names, for that visit only", async ({ player, site }) => {
    await player.open(`${site}?language=vi`);
    expect(await shown(player, "Play")).toBe(line("vi", "play"));
    await player.tap("More", "Settings", "Music");
    await player.open(`${site}?language=tlh`);
    await player.isTold("unknown language; use one of en, de");
    expect(await shown(player, "Play")).toBe(line("ko", "play"));
  });

  test("plays to one hash with a Russian desktop and a Vietnamese controller, and each reads its own language", async ({ player, newPlayer, sandbox }) => {
    test.slow();
    sandbox.write("cells.map", CELLS);
    const host = await sandbox.host("--map cells.map --rounds 1 --players 3", { window: true, env: { LANG: "ru_RU.UTF-8" } });
    // Only its picture tells a window's language, so its heading is compared with what each setting gives.
    const heading = (tool) => host.run("sh", "-c", `xwd -root -silent | xwdtopnm 2>/dev/null | pamcut 0 0 400 42 | ${tool}`);
    await poll(() => Number(heading("ppmhist -noheader | wc -l"))).toBeGreaterThan(2);
    const bySystem = heading("cksum");
    mkdirSync(sandbox.path("host/home"), { recursive: true });
    sandbox.write("host/home/settings.toml", 'language = "en"');
    await poll(() => heading("cksum")).not.toBe(bySystem);
    sandbox.write("host/home/settings.toml", 'language = "ru"');
    await poll(() => heading("cksum")).toBe(bySystem);

    await player.open(host.game);
    await poll(() => shown(player, "Ready")).toBe(line("ko", "lobby-ready"));
    await player.tap("Ready");
    const pad = await newPlayer({ locale: "vi-VN" });
    const part = (id) => pad.page.locator(`#${id}`);
    await pad.page.goto(host.pad);
    await expect(part("number")).toHaveText("3");
    await expect(part("ready")).toContainText(line("vi", "pad-ready"));
    await part("ready").tap();
    await expect(part("ready")).toHaveAttribute("aria-pressed", "true");
    host.keys("Return Return");
    await player.sees({ state: "playing", screen: "play" });

    await pad.tapAt(middle(await part("bomb").boundingBox()));
    await expect(part("status")).toHaveText(line("vi", "pad-out"));
    await player.tap("Bomb");
    await player.sees({ state: "match_over", winner: 1 });
    await expect(part("status")).toHaveText(line("vi", "pad-lost"));

    const verdict = async () => sandbox.verify(await player.page.evaluate(() => powderkeg.replay()));
    // The match goes on for a moment after its end.
    await poll(async () => (await verdict()).hash === (await player.frames(30), await verdict()).hash).toBe(true);
    const browsers = await verdict();
    host.kill();
    await host.exited;
    expect(browsers).toMatchObject({ result: "verified", hash: sandbox.json("host/outcome.json").hash });
    expect(host.log).toContain("has joined");
  });
});

test.describe("in New York", () => {
  test.use({ timezoneId: "America/New_York" });

  test("replays have the times of its clocks, on either side of daylight saving", async ({ player, site }) => {
    const replay = readFileSync(new URL("../frozen/yard.replay", import.meta.url), "utf8");
    const names = ["2026-03-08-063000-classic", "2026-03-08-073000-classic"];
    await player.openWith(site, Object.fromEntries(names.map((name) => [`replays/auto/${name}.replay`, replay])));
    await player.tap("More", "Replays");
    await player.find("2026-03-08 01:30  classic");
    await player.find("2026-03-08 03:30  classic");
  });
});

test("a phone buzzes when its player is knocked out, unless that is switched off", async ({ player, site }) => {
  await player.page.addInitScript(() => ((window.buzzes = []), (navigator.vibrate = (length) => window.buzzes.push(length))));
  for (const buzzes of [[400], []]) {
    await player.open(`${site}?mode=classic&seed=1`);
    await player.tap("Bomb");
    await player.sees({ players: [{ lives: 2 }] });
    expect(await player.page.evaluate(() => window.buzzes)).toEqual(buzzes);
    await player.open(site);
    await player.tap("More", "Settings", "Buzzing");
  }
});
