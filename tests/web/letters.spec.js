// Names in other scripts: typing them with an input method, and fetching their letters only when they show.

import { COMPUTER, PHONE, poll } from "./harness/browser.js";
import { expect, test } from "./harness/fixtures.js";

/** The names of the files of letters that a page asks for, from now on. */
function filesOfLetters({ page }) {
  const files = [];
  page.on("request", (request) => files.push(...(request.url().match(/[^/]+(?=\.letters$)/) ?? [])));
  return files;
}

async function askForAName(player, isPhone) {
  if (isPhone) return player.tap("More", "Profiles and shop", "New profile");
  await player.page.keyboard.press("Escape");
  for (const label of ["Profiles and shop", "New profile"]) {
    const { x, y } = await player.find(label);
    // The game would take a quick second click for a double one.
    await player.frames(24);
    await player.page.mouse.click(x, y);
  }
}

const compose = ({ cdp }, text) => cdp.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
const profiles = ({ page }) => page.evaluate(() => localStorage["powderkeg/profiles.json"] ?? "");

for (const [name, device] of Object.entries({ phone: PHONE, computer: COMPUTER })) {
  test.describe(`on a ${name}`, () => {
    test.use(device);

    test("an input method writes a name, and the Enter that picks a word does not send it", async ({ player, site }) => {
      const { page, cdp } = player;
      await player.open(site);
      await askForAName(player, device.isMobile);
      await expect(page.locator("#text")).toBeFocused();
      await page.keyboard.type("Ada ");
      for (const part of ["ㄱ", "기", "김"]) await compose(player, part);
      await page.keyboard.insertText("김");
      await compose(player, "やまだ");
      await cdp.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter", code: "Enter", windowsVirtualKeyCode: 229 });
      await page.keyboard.insertText("山田");
      await page.keyboard.up("Enter");
      await page.keyboard.type("!x");
      await page.keyboard.press("Backspace");
      await player.sees({ screen: "typing" });
      await page.keyboard.press("Enter");
      await poll(() => profiles(player)).toContain('"Ada 김山田!"');
    });

    test("a word that is spelt over the limit is not broken off", async ({ player, site }) => {
      await player.open(site);
      await askForAName(player, device.isMobile);
      await expect(player.page.locator("#text")).toBeFocused();
      await player.page.keyboard.insertText("a".repeat(38));
      for (const part of ["bei", "beijing"]) await compose(player, part);
      await player.page.keyboard.insertText("北京");
      await expect(player.page.locator("#text")).toHaveValue(`${"a".repeat(38)}北京`);
    });
  });
}

test.describe("the letters", () => {
  test.use(COMPUTER);

  test("are fetched only for a script that shows, and painted when they come, even at a second try", async ({ player, site }) => {
    const { page } = player;
    const files = filesOfLetters(player);
    await player.open(site);
    await askForAName(player, false);
    await expect(page.locator("#text")).toBeFocused();
    await page.keyboard.insertText("Nguyễn Ёж ");
    await player.frames(5);
    expect(files).toEqual([]);

    const pageOfKim = String("김".charCodeAt(0) >> 8);
    await page.route(`**/${pageOfKim}.letters`, (route) => route.abort(), { times: 1 });
    await page.keyboard.insertText("김");
    await poll(() => files).toEqual(["en", pageOfKim]);
    const waiting = await page.screenshot();
    await expect.poll(async () => waiting.equals(await page.screenshot()), { timeout: 15_000 }).toBe(false);
    expect(files).toEqual(["en", pageOfKim, pageOfKim]);
  });

  test("of a whole language come in one file", async ({ player, site }) => {
    const files = filesOfLetters(player);
    await player.open(`${site}?language=zh-Hans`);
    await askForAName(player, false);
    await player.sees({ screen: "typing" });
    await player.frames(5);
    expect(files).toEqual(["zh-Hans"]);
  });
});
