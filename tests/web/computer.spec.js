// The whole game in a computer's browser.

import { COMPUTER, poll } from "./harness/browser.js";
import { expect, test } from "./harness/fixtures.js";

test.use(COMPUTER);

const own = async (player) => (await player.state()).players[0];

test("keys play, and Esc leads to the menu since a page cannot quit", async ({ player, site }) => {
  await player.open(`${site}?seed=1`);
  await player.page.keyboard.down("ArrowRight");
  await poll(async () => (await own(player)).tile).toEqual([2, 1]);
  await player.page.keyboard.up("ArrowRight");
  await player.page.keyboard.press("Space");
  await player.sees({ bombs: [{ owner: 0 }] });
  await player.page.keyboard.press("Escape");
  await player.sees({ screen: "menu" });
  await player.find("Settings");
  expect((await player.controls()).map((control) => control.text)).not.toContain("Quit");
});

test("F3 shows the graph of timings, and hides it again", async ({ player, site }) => {
  const { page } = player;
  // In a pause, nothing but the graph moves.
  const isLike = async (picture) => picture.equals(await page.screenshot());
  await player.open(`${site}?mode=classic&seed=1`);
  await page.keyboard.press("p");
  await player.sees({ screen: "pause" });
  await player.find("Resume");
  let without;
  await poll(async () => isLike((without = await page.screenshot()))).toBe(true);
  await page.keyboard.press("F3");
  await poll(() => isLike(without)).toBe(false);
  await page.keyboard.press("F3");
  await poll(() => isLike(without)).toBe(true);
  expect(player.errors).toEqual([]);
});

test("the mouse works the menus and the joystick", async ({ player, site }) => {
  const { mouse } = player.page;
  await player.open(`${site}?seed=1`);
  for (const label of ["More", "Play alone", "Classic"]) {
    const { x, y } = await player.find(label);
    await mouse.click(x, y);
  }
  await player.find("Stick");
  await mouse.move(60, 500);
  await mouse.down();
  await mouse.move(60, 580);
  await poll(async () => (await own(player)).intent).toBe("down");
  await mouse.down({ button: "right" });
  await player.sees({ bombs: [{ owner: 0 }] });
});

test("a gamepad plays, and pauses the game when it is unplugged", async ({ player, site }) => {
  await player.page.addInitScript(() => {
    window.pads = [null, { index: 1, mapping: "standard", axes: [0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false })) }];
    navigator.getGamepads = () => window.pads;
  });
  await player.open(`${site}?mode=classic&seed=1`);
  await player.page.evaluate(() => (window.pads[1].axes = [0.2, 0.9]));
  await poll(async () => (await own(player)).intent).toBe("down");
  await player.page.evaluate(() => (window.pads[1].buttons[0].pressed = true));
  await player.sees({ bombs: [{ owner: 0 }] });
  await player.page.evaluate(() => (window.pads = []));
  await player.sees({ screen: "pause" });
});

/** Starts Classic with a pad whose layout the browser does not know, and returns ways to move its axes and buttons. */
async function withUnmappedPad(player, site, axes) {
  const { page } = player;
  await page.addInitScript((axes) => {
    window.pad = { index: 0, mapping: "", axes, buttons: Array.from({ length: 17 }, () => ({ pressed: false })) };
    navigator.getGamepads = () => [window.pad];
  }, axes);
  await player.open(`${site}?mode=classic&seed=1`);
  await poll(async () => (await player.state()).tick).toBeGreaterThan(0);
  return {
    push: (axis, value) => page.evaluate(([axis, value]) => (window.pad.axes[axis] = value), [axis, value]),
    press: (button) => page.evaluate((button) => (window.pad.buttons[button].pressed = true), button),
  };
}

for (const [kind, axes, axis, pushes] of [
  ["a hat switch", [0, 0, 0, 0, 0, 0, 0, 0, 0, 9 / 7], 9, [["right", -3 / 7], ["down", 1 / 7], ["left", 5 / 7], ["up", -1], [null, 9 / 7]]],
  ["its last two axes", [0, 0, -1, 0, 0, -1, 0, 0], 7, [["down", 1], ["up", -1], [null, 0]]],
]) {
  test(`a pad of an unknown layout steers with a d-pad on ${kind}`, async ({ player, site }) => {
    const pad = await withUnmappedPad(player, site, axes);
    for (const [intent, value] of pushes) {
      await pad.push(axis, value);
      await poll(async () => (await own(player)).intent).toBe(intent);
    }
  });
}

test("a pad of an unknown layout bombs, and neither its resting triggers nor its thirteenth button steer", async ({ player, site }) => {
  const pad = await withUnmappedPad(player, site, [0, 0, 0, 0, -1, -1]);
  await pad.press(12);
  await pad.press(2);
  await player.sees({ bombs: [{ owner: 0 }] });
  expect((await own(player)).intent).toBe(null);
});

test("a pasted link joins, and its host is remembered", async ({ player, site, sandbox }) => {
  const host = await sandbox.host("--players 3");
  const click = async (label) => player.page.mouse.click(...Object.values(await player.find(label)));
  await player.open(site);
  await click("Play with friends");
  await click("Join a game");
  await player.page.evaluate((link) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", `${link}\n`);
    dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  }, host.game);
  await player.page.keyboard.press("Enter");
  await player.sees({ screen: "battle_lobby" });
  await player.page.goto("about:blank");
  await player.open(site);
  await click("Play with friends");
  await click(/^Join party\.test:\d+ again$/);
  await player.sees({ screen: "battle_lobby" });
  await host.says("Player has joined again");
});
