// The site on a web server that knows nothing of the game: in a folder, and inside another site's frame.

import { once } from "node:events";
import { createServer } from "node:http";

import { COMPUTER, INSECURE, poll } from "./harness/browser.js";
import { expect, test } from "./harness/fixtures.js";

test.use(COMPUTER);

test("it loads all that it needs from its own folder, in any language", async ({ player, site }) => {
  const answers = [];
  player.page.on("response", (response) => answers.push([response.url(), response.status()]));
  await player.open(`${site}?language=ko`);
  await player.sees({ screen: "ready" });
  expect(answers.some(([url]) => url.endsWith("ko.ftl"))).toBe(true);
  expect(answers.filter(([url, status]) => !url.startsWith(site) || status !== 200)).toEqual([]);
});

test("it plays and saves inside a frame that may not use gamepads", async ({ player: { page }, site }) => {
  const html = `<iframe src="${site}?seed=1" width="960" height="560" allow="gamepad 'none'" sandbox="allow-scripts allow-same-origin"></iframe>`;
  const portal = createServer((_, response) => response.writeHead(200, { "content-type": "text/html" }).end(html));
  await once(portal.listen(0, "127.0.0.1"), "listening");
  try {
    await page.goto(`http://${INSECURE}:${portal.address().port}/`);
    const frame = page.frames()[1];
    await frame.waitForFunction(() => window.powderkeg);
    const state = () => frame.evaluate(() => powderkeg.state());
    // A frame gets the keys once it has been clicked.
    await page.mouse.click(30, 300);
    await page.keyboard.down("ArrowRight");
    await poll(async () => (await state()).players[0].tile).toEqual([2, 1]);
    await page.keyboard.up("ArrowRight");
    await page.keyboard.press("Space");
    await poll(state).toMatchObject({ bombs: [{ owner: 0 }] });
    await poll(() => frame.evaluate(() => Object.keys(localStorage).some((key) => key.startsWith("powderkeg/")))).toBe(true);
    await expect(frame.locator("#loading")).toBeHidden();
  } finally {
    portal.close();
    portal.closeAllConnections();
  }
});
