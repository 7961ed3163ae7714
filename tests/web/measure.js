// Prints as JSON the site's size, the cost of a frame on a slow phone, and how soon a controller's press is played.
// Usage: node measure.js [SECONDS [PRESSES]]

import { chromium } from "@playwright/test";

import { LAUNCH, PHONE, Player, middle } from "./harness/browser.js";
import { Sandbox, firstDownload, serveSite } from "./harness/programs.js";

const SLOWDOWN = 4;
/** What a browser leaves to a page, sideways and with its bars showing, on an iPhone 15 and a Pixel 5. */
const VIEWPORTS = [
  { width: 734, height: 343 },
  { width: 802, height: 293 },
];
const MATCHES = {
  "8 hard bots": "mode=battle&rounds=99&bots=8&skill=hard",
  "8 hard bots, party": "mode=battle&rounds=99&bots=8&skill=hard&preset=party",
  "8 expert bots, party": "mode=battle&rounds=99&bots=8&skill=expert&preset=party",
  "4 hard bots, the last boss": "campaign=hollowcrown&stage=8&difficulty=hard&bots=4&skill=hard",
};
const [SECONDS = 60, PRESSES = 200] = process.argv.slice(2).map(Number);

async function siteKib(player) {
  const site = await serveSite();
  const { kib } = await firstDownload(player, site.url);
  site.close();
  return kib;
}

/** All that the page does in an animation frame: bots, step, paint, handing over the pixels, and mixing the sound. */
async function frames(player, title, query) {
  const site = await serveSite();
  await player.page.addInitScript(() => {
    const request = window.requestAnimationFrame;
    window.costs = [];
    window.requestAnimationFrame = (frame) =>
      request((now) => {
        const began = performance.now();
        frame(now);
        window.costs.push(performance.now() - began);
      });
  });
  await player.open(`${site.url}?players=0&seed=1&${query}`);
  await player.page.touchscreen.tap(333, 200);
  await player.cdp.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  const firstTick = await player.page.evaluate(() => {
    window.costs = [];
    return window.powderkeg.state().tick;
  });
  await player.page.waitForTimeout(SECONDS * 1000);
  const costs = (await player.page.evaluate(() => window.costs)).sort((a, b) => a - b);
  const at = (share) => costs[Math.floor(costs.length * share)];
  const { width, height } = player.page.viewportSize();
  const ticks = await player.page.evaluate(() => window.powderkeg.state().tick);
  site.close();
  const name = `${title}, ${width}×${height}`;
  return { name, p50: at(0.5), p95: at(0.95), p99: at(0.99), frames: costs.length, ticks: ticks - firstTick };
}

/** From the touch's own time to the tick that plays it, by the host's log. Both read this machine's clock. */
async function presses(pad) {
  const sandbox = new Sandbox();
  sandbox.write("cells.map", "time: 300\n1.#..\n..#..\n..#.2\n");
  const host = await sandbox.host("--map cells.map --players 1 --bots 1", { env: { RUST_LOG: "powderkeg::tick=trace,powderkeg_net=debug" } });
  await pad.page.goto(host.pad);
  await pad.page.locator("#ready").tap();
  await pad.page.getByText("Go!").waitFor();
  await pad.page.evaluate(() => {
    window.times = [];
    addEventListener("pointerdown", (event) => window.times.push(performance.timeOrigin + event.timeStamp));
  });
  const button = middle(await pad.page.locator("#item").boundingBox());
  for (let press = 0; press < PRESSES; press++) {
    await pad.page.waitForTimeout(50 + Math.random() * 50);
    await pad.put("right", button);
    await pad.lift("right");
  }
  await pad.page.waitForTimeout(500);
  const lines = host.log.split("\n");
  const timeOf = (line) => Date.parse(line.slice(0, 23) + "Z") + Number(line.slice(23, 26)) / 1000;
  const [ticks, played] = ["late_us=", "press is played"].map((words) => lines.filter((line) => line.includes(words) && !line.includes("overrun")).map(timeOf));
  if (played.length !== PRESSES) throw new Error(`${played.length} of ${PRESSES} presses were played`);
  const counts = {};
  for (const [index, time] of (await pad.page.evaluate(() => window.times)).entries()) {
    const nth = 1 + ticks.filter((tick) => tick > time && tick < played[index]).length;
    counts[nth] = (counts[nth] ?? 0) + 1;
  }
  await sandbox.close();
  return counts;
}

async function onPhone(viewport, measure, ...args) {
  const context = await browser.newContext({ ...PHONE, viewport, locale: "en-US" });
  const result = await measure(await Player.on(await context.newPage()), ...args);
  await context.close();
  return result;
}

const browser = await chromium.launch(LAUNCH);
const found = { site_kib: await onPhone(PHONE.viewport, siteKib), frames: [] };
for (const [title, query] of Object.entries(MATCHES)) {
  for (const viewport of VIEWPORTS) found.frames.push(await onPhone(viewport, frames, title, query));
}
// By which of the host's next ticks played them.
found.presses = await onPhone(PHONE.viewport, presses);
await browser.close();
console.log(JSON.stringify(found, null, 2));
