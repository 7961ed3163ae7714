// A puzzle with two thumbs, and what a reload keeps of it.

import { expect, test } from "./harness/fixtures.js";

const LEFT_THUMB = { x: 60, y: 215 };

test("a new puzzle is proved, played by flicks with an undo, and still there after a reload", async ({ player, site }) => {
  const flick = async (dx, dy, undos) => {
    await player.put("left", LEFT_THUMB);
    await player.put("left", { x: LEFT_THUMB.x + 30 * dx, y: LEFT_THUMB.y + 30 * dy });
    await player.lift("left");
    await player.sees({ puzzle: { undos, still: true } });
  };
  await player.open(site);
  await player.tap("More", "Play alone", "All puzzles", "Your own", "New puzzle", "Prove", "Save", "Menu", "Leave the editor", "unnamed");
  await player.sees({ screen: "play", tick: 0, puzzle: { task: "escape", still: true } });
  await flick(0, 1, 1);
  expect((await player.state()).tick).toBe(20);
  await player.tap("Undo", "Hint");
  await player.sees({ tick: 0, puzzle: { note: "Hint: go right." } });
  await flick(1, 0, 1);
  await player.tap("Wait");
  await player.sees({ screen: "puzzle_done" });

  await player.open(site);
  await player.tap("More", "Play alone", "All puzzles", "Your own", "unnamed");
  await player.sees({ screen: "play", tick: 0 });
});
