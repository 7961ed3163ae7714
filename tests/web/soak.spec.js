// Random fingers and keys in every mode and on the pages. POWDERKEG_SOAK_SECONDS sets for how long.

import { middle, poll } from "./harness/browser.js";
import { expect, test } from "./harness/fixtures.js";

const SECONDS = Number(process.env.POWDERKEG_SOAK_SECONDS ?? 0);
/** The taps from the main menu into each mode. */
const MODES = [["Play alone", "Classic"], ["Battle", "Start"], ["Campaign", "Start"]];
/** The two that lead to a network are left out. */
const PAGES = ["Profiles and shop", "Replays", "Editor", "How to play", "Settings"];
const PLAY_KEYS = "KeyW KeyA KeyS KeyD ArrowUp ArrowLeft ArrowDown ArrowRight Space KeyE KeyR KeyX".split(" ");
const SIZES = [[734, 343], [802, 293], [1024, 768]];
/** What an allocator may take in one step, and hold on to. */
const SLACK = { wasmKib: 2048, heapKib: 1024, nodes: 20 };

class Monkey {
  seed = 1;

  constructor(player) {
    Object.assign(this, { player, page: player.page });
  }

  below(count) {
    this.seed = (this.seed * 48271) % 2147483647;
    return this.seed % count;
  }

  pick(items) {
    return items[this.below(items.length)];
  }

  async screen() {
    await this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    return (await this.player.state()).screen;
  }

  async goToMenu() {
    for (let tries = 0; (await this.screen()) !== "menu"; tries++) {
      expect(tries, "presses that did not reach the main menu").toBeLessThan(30);
      const leave = (await this.player.controls()).find(({ text }) => /^(Main menu|Save and leave|Leave the editor|Cancel)$/.test(text));
      await (leave ? this.player.tap(leave.text) : this.page.keyboard.press("Escape"));
    }
  }

  async browse() {
    await this.player.tap(this.pick(PAGES));
    for (let taps = 0; taps < 10 && (await this.screen()) !== "menu"; taps++) {
      const { x, y } = middle(this.pick(await this.player.controls()));
      await this.page.touchscreen.tap(x, y);
    }
  }

  /** The thumbs stay in the lower half, away from the pause button. */
  async mash() {
    const { width, height } = this.page.viewportSize();
    const spot = (left) => ({ x: left + this.below(width / 4 | 0), y: height / 2 + this.below(height / 2 | 0) });
    for (let chords = 0; chords < 20 && (await this.screen()) === "play"; chords++) {
      const key = this.pick(PLAY_KEYS);
      await this.page.keyboard.down(key);
      for (const [finger, left] of [["left", 0], ["left", 0], ["right", width * 0.74]]) await this.player.put(finger, spot(left));
      await this.page.waitForTimeout(this.below(250));
      for (const finger of ["right", "left"]) await this.player.lift(finger);
      await this.page.keyboard.up(key);
    }
  }

  async resize([width, height]) {
    await this.page.setViewportSize({ width, height });
    await this.screen();
  }

  async memory() {
    await this.player.cdp.send("HeapProfiler.collectGarbage");
    // Asked again, the module's loader gives the running game's exports.
    const wasm = await this.page.evaluate(async () => {
      const loader = await import(new URL("powderkeg.js", document.querySelector("script[src]").src));
      return (await loader.default()).memory.buffer.byteLength;
    });
    const { usedSize } = await this.player.cdp.send("Runtime.getHeapUsage");
    const { nodes } = await this.player.cdp.send("Memory.getDOMCounters");
    return { wasmKib: wasm >> 10, heapKib: usedSize >> 10, nodes };
  }

  async playBout(bout) {
    await this.resize(SIZES[Math.floor(bout / MODES.length) % SIZES.length]);
    await this.goToMenu();
    await this.browse();
    await this.goToMenu();
    await this.player.tap(...MODES[bout % MODES.length]);
    if ((await this.screen()) === "end_match") await this.player.tap("End it and play");
    // A hang shows here, and so does a lobby that did not start its match.
    await this.player.sees({ screen: "play" });
    await poll(async () => (await this.player.state()).tick).toBeGreaterThan(30);
    await this.mash();
    return this.memory();
  }
}

test("random fingers and keys leave the game running, and its memory steady in a long run", async ({ player, site }) => {
  test.setTimeout((SECONDS + 90) * 1000);
  await player.open(`${site}?seed=1`);
  await player.tap("More");
  const [monkey, began, samples] = [new Monkey(player), Date.now(), []];
  while (samples.length < MODES.length || Date.now() - began < SECONDS * 1000) samples.push(await monkey.playBout(samples.length));
  await expect(player.page.locator("#failure")).toBeHidden();
  // The first bouts are still meeting new pages and sizes.
  if (samples.length < 2 * MODES.length * SIZES.length) return;
  for (const [kind, slack] of Object.entries(SLACK)) {
    const all = samples.map((sample) => sample[kind]);
    console.log(`${kind} after each of ${all.length} bouts: ${all.join(" ")}`);
    expect.soft(Math.max(...all), kind).toBeLessThanOrEqual(Math.max(...all.slice(0, all.length / 2)) + slack);
  }
});
