// The first lesson, with two thumbs.

import { poll } from "./harness/browser.js";
import { expect, test } from "./harness/fixtures.js";

const LEFT_THUMB = { x: 60, y: 215 };

/**
 * Pushes the stick one way, and lets go once the learner is on a tile. A wall must stop them there.
 * @param {import("./harness/browser.js").Player} player
 * @param {[number, number]} way
 * @param {[number, number]} tile
 */
async function walk(player, [dx, dy], tile) {
  await player.put("left", LEFT_THUMB);
  await player.put("left", { x: LEFT_THUMB.x + 30 * dx, y: LEFT_THUMB.y + 30 * dy });
  await poll(async () => (await player.state()).players[0].tile).toEqual(tile);
  await player.frames(10);
  await player.lift("left");
}

test("a first visit offers a lesson, which rewinds a mistake and can be left", async ({ player, site }) => {
  test.slow();
  await player.open(site);
  await player.tap("Learn how");
  await player.sees({ screen: "play", lesson: { id: "basics", steps_done: 0, prompts: ["Slide your left thumb"] } });
  await walk(player, [0, -1], [1, 1]);
  await walk(player, [1, 0], [4, 1]);
  await player.sees({ lesson: { steps_done: 1, prompts: ["Tap BOMB"] } });

  // The learner stays on the bomb, through the wait for reading and the fuse.
  await player.tap("Bomb");
  await player.page.waitForFunction(() => powderkeg.state().lesson.mistake, undefined, { timeout: 30_000 });
  expect((await player.state()).lesson.mistake).toMatch(/Run from your bomb/);
  await player.page.waitForFunction(() => powderkeg.state().lesson.pace === "playing", undefined, { timeout: 30_000 });
  expect(await player.state()).toMatchObject({ bombs: [], lesson: { steps_done: 1 } });

  await player.tap("Bomb");
  await walk(player, [-1, 0], [1, 1]);
  await player.sees({ lesson: { steps_done: 3, mistake: null } });

  await player.tap("Pause", "Leave the lesson");
  await player.sees({ screen: "ready", mode: "classic" });
});
