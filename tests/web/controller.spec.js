// The controller's language, its name field under an input method, and its switch for buzzing.

import { expect, test } from "./harness/fixtures.js";

const part = (player, id) => player.page.locator(`#${id}`);

/** Fills in the lines that the host serves for a language. It takes only those with no plural forms. */
async function wordsIn(player, tag) {
  const { lines } = await player.page.evaluate(async (tag) => (await fetch(`/pad/lines?${tag}`)).json(), tag);
  return (id, values) => lines[id].map((it) => (it.argument ? values[it.argument] : it)).join("");
}

test.describe("a Vietnamese controller", () => {
  test.use({ locale: "vi-VN" });

  test("reads its own language from the lobby to the match, beside an English one", async ({ player, newPlayer, sandbox }) => {
    const host = await sandbox.host("--players 2 --goal crown");
    await player.page.goto(host.pad);
    await expect(player.page.locator("html")).toHaveAttribute("lang", "vi");
    const say = await wordsIn(player, "vi");
    await expect(part(player, "status")).toHaveText(say("pad-not-ready"));
    await expect(part(player, "name")).toHaveValue(say("name-phone"));
    await expect(part(player, "class")).toHaveText(say("class-pawn"));
    await part(player, "ready").tap();

    const other = await newPlayer();
    await other.page.goto(host.pad.replace("#", "?language=en#"));
    await expect(other.page.locator("html")).toHaveAttribute("lang", "en");
    await expect(part(other, "name")).toHaveValue("Phone (2)");
    await part(other, "ready").tap();
    await expect(part(player, "gear")).toHaveText(say("goal-help-crown"));
    await expect(part(player, "points")).toHaveText(say("pad-crown", { seconds: 0 }));
    await expect(part(player, "status")).toHaveText(say("pad-playing"));
    await expect(part(other, "status")).toHaveText("Go!");

    await player.page.goto(`${host.pad}X`);
    await expect(part(player, "status")).toHaveText(say("pad-wrong-code"));
    expect(say("pad-wrong-code"), "the host has Vietnamese").not.toContain("join code");
  });
});

test("a language with no file gets English, and a count gets its language's plural form", async ({ player, sandbox }) => {
  const host = await sandbox.host("--players 2");
  const place = (points) => player.page.evaluate(async (points) => (await import("/pad/words.js")).say("pad-place", { place: 2, points }), points);
  await player.page.goto(host.pad.replace("#", "?language=tlh#"));
  await expect(part(player, "status")).toHaveText("Tap Ready to play");
  expect([await place(1), await place(21)]).toEqual(["Place 2 with 1 point", "Place 2 with 21 points"]);

  const forms = { one: ["one"], few: ["few"] };
  const russian = { language: "ru", lines: { "pad-place": [{ argument: "points", forms, otherwise: ["many"] }] } };
  await player.page.route("**/pad/lines?*", (route) => route.fulfill({ json: russian }));
  await player.page.reload();
  await expect(player.page.locator("html")).toHaveAttribute("lang", "ru");
  expect([await place(21), await place(3), await place(11)]).toEqual(["one", "few", "many"]);
});

test("a name is composed with an input method, whose Enter does not end the typing", async ({ player, sandbox }) => {
  const host = await sandbox.host("--players 3");
  await player.page.goto(host.pad);
  await part(player, "name").tap();
  await part(player, "name").selectText();
  const input = await player.page.context().newCDPSession(player.page);
  for (const steps of [["ㄱ", "기", "김"], ["ㅁ", "미", "민"]]) {
    for (const text of steps) {
      await input.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
      await expect(part(player, "player")).toContainText(text);
    }
    await input.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter", windowsVirtualKeyCode: 229 });
    await input.send("Input.insertText", { text: steps.at(-1) });
    await expect(part(player, "name")).toBeFocused();
  }
  await player.page.keyboard.press("Enter");
  await expect(part(player, "name")).not.toBeFocused();
  await expect(part(player, "player")).toHaveText("김민");
});

test("buzzing can be turned off, and stays off on the next visit", async ({ player, newPlayer, sandbox }) => {
  const host = await sandbox.host("--players 2");
  await player.page.goto(host.pad);
  await part(player, "buzz").tap();
  await player.page.close();

  const page = await player.page.context().newPage();
  await page.addInitScript(() => (navigator.vibrate = (pattern) => (window.buzzes ??= []).push(pattern)));
  await page.goto(host.pad);
  await expect(page.locator("#buzz")).toHaveAttribute("aria-checked", "false");
  await page.locator("#ready").tap();
  const other = await newPlayer();
  await other.page.goto(host.pad);
  await part(other, "ready").tap();
  await expect(page.locator("#status")).toHaveText("Go!");
  expect(await page.evaluate(() => window.buzzes)).toBeUndefined();
  await page.locator("#buzz").tap();
  expect(await page.evaluate(() => window.buzzes)).toEqual([[60]]);
});
