import { test as base, expect } from "@playwright/test";

import { Player } from "./browser.js";
import { Sandbox, serveSite } from "./programs.js";

export { expect };

export const test = base.extend({
  // Playwright reads a fixture's needs from this pattern, even when it has none.
  // eslint-disable-next-line no-empty-pattern
  async sandbox({}, use) {
    const sandbox = new Sandbox();
    await use(sandbox);
    await sandbox.close();
  },
  // eslint-disable-next-line no-empty-pattern
  async site({}, use) {
    const site = await serveSite();
    await use(site.url);
    site.close();
  },
  async player({ page }, use) {
    const player = await Player.on(page);
    await use(player);
    expect(player.errors).toEqual([]);
  },
  /** Makes another phone, with storage of its own and any other options of a browser's context. */
  async newPlayer({ browser }, use) {
    const players = [];
    await use(async (options) => {
      players.push(await Player.on(await (await browser.newContext(options)).newPage()));
      return players.at(-1);
    });
    expect(players.flatMap((player) => player.errors)).toEqual([]);
    await Promise.all(players.map((player) => player.page.context().close()));
  },
});
