// Every screen with a thumb, at three phones' sizes and a tablet's. POWDERKEG_SHOTS names a folder for their pictures.

import { VIEWPORTS, poll } from "./harness/browser.js";
import { expect, test } from "./harness/fixtures.js";

const TABLET = { width: 1024, height: 768 };

for (const { width, height } of [...VIEWPORTS, TABLET]) {
  test.describe(`${width}x${height}`, () => {
    test.use({ viewport: { width, height }, ignoreHTTPSErrors: true });

    /** Checks that all that can be pressed is large enough, in view and clear of the rest. */
    async function check(page, name, controls) {
      if (process.env.POWDERKEG_SHOTS) await page.screenshot({ path: `${process.env.POWDERKEG_SHOTS}/${width}x${height}/${name}.png` });
      const boxes = await page.locator("button, input, #stick, #bomb, #item").evaluateAll((all) =>
        all.filter((it) => it.checkVisibility()).map((it) => ({ text: it.id, ...it.getBoundingClientRect().toJSON() })),
      );
      const cutOff = await page.locator("main").evaluateAll((all) => all.filter((it) => it.scrollHeight > it.clientHeight || it.scrollWidth > it.clientWidth).length);
      expect.soft(cutOff, `${name}: the controller's middle is cut off`).toBe(0);
      const view = page.viewportSize();
      const isSound = (it) => Math.min(it.width, it.height) >= 44 && it.x > -1 && it.y > -1 && it.x + it.width < view.width + 2 && it.y + it.height < view.height + 2;
      expect([...controls, ...boxes].length, name).toBeGreaterThan(0);
      expect.soft([...controls, ...boxes].filter((it) => !isSound(it)), name).toEqual([]);
      const shared = (a, b, start, size) => Math.min(a[start] + a[size], b[start] + b[size]) - Math.max(a[start], b[start]);
      const overlap = (a, b) => a !== b && shared(a, b, "x", "width") > 8 && shared(a, b, "y", "height") > 8;
      // A row's left arrow lies inside the row, and a thumb's band lies under the buttons.
      const apart = controls.filter(({ text }) => !/ <$|^(Bomb|Stick)$/.test(text));
      expect.soft(apart.filter((a) => apart.some((b) => overlap(a, b))), `${name}: controls that overlap`).toEqual([]);
    }

    async function look(player, name, screen, ...taps) {
      await player.tap(...taps);
      await player.sees({ screen });
      await player.page.waitForTimeout(80);
      await check(player.page, name, await player.controls());
    }

    test("the menus", async ({ player, site }) => {
      await player.open(`${site}?seed=1`);
      await look(player, "first", "ready");
      await look(player, "menu", "menu", "More");
      await look(player, "play-alone", "play_alone", "Play alone");
      await look(player, "daily", "daily", "Your scores");
      await look(player, "lessons", "lessons", "Back", "All lessons");
      await look(player, "puzzles", "puzzles", "Back", "All puzzles");
      await look(player, "puzzle-set", "puzzle_set", "Kick");
      await look(player, "own-puzzles", "own_puzzles", "Back", "Your own");
      await player.tap("Back", "Back");
      await look(player, "help-buttons", "help", "Back", "How to play");
      await look(player, "help", "help", "Basics");
      await look(player, "help-party", "help", "Party", "Glove");
      await look(player, "settings", "settings", "Back", "Settings");
      await look(player, "profiles", "profiles", "Back", "Profiles and shop");
      await look(player, "shop", "shop", "Shop");
      await look(player, "trying-on", "shop", "Top hat");
      await look(player, "feats", "feats", "Back", "Feats");
      await look(player, "records", "records", "Back", "Records");
      await look(player, "name", "typing", "Back", "Rename");
      await look(player, "delete", "delete_profile", "Cancel", "Delete");
      await look(player, "network", "network", "Keep it", "Back", "Play with friends");
      await look(player, "join", "typing", "Join a game");
      await look(player, "campaign-lobby", "campaign_lobby", "Cancel", "Back", "Campaign", "Add an ally", "Add an ally", "Add an ally");
      await look(player, "world-map", "world_map", "World map", "Frostfell", "Next", "Previous");
      await look(player, "campaign-chosen", "campaign_lobby", "Choose", "Difficulty");
      await look(player, "campaign", "play", "Start");
      await look(player, "campaign-pause", "pause", "Pause");
      await look(player, "battle-lobby", "battle_lobby", "Main menu", "Battle", ...Array(4).fill("Add a bot"));
      await look(player, "seat", "seat", "Seat 1", "Team", "Class");
      await look(player, "who-plays", "who_plays", "Profile");
      await look(player, "bot-seat", "seat", "Done", "Done", "Seat 2", "Skill");
      await look(player, "shuffle", "battle_lobby", "Done", "Shuffle");
      await look(player, "rules", "rules", "Rules", "Revenge");
      await look(player, "drops", "drops", "Drops", "Kick");
      await look(player, "rules-changed", "rules", "Done");
      await player.tap("Done", "Start");
      await player.sees({ state: "playing" });
      await look(player, "battle", "play");
      await look(player, "replays", "replays", "Pause", "Save replay", "Main menu", "Replays");
      await look(player, "viewer", "replay", /battle/, "Up");
      await look(player, "classic", "play", "Escape", "Back", "Play alone", "Classic", "End it and play");
      await player.page.setViewportSize({ width: height, height: width });
      await expect(player.page.locator("#fullscreen")).toBeVisible();
      await expect(player.page.locator("#rotate")).toContainText("rotation lock");
      await check(player.page, "rotate", []);
    });

    test("the editor", async ({ player, site }) => {
      await player.open(`${site}?seed=1`);
      await look(player, "maps", "maps", "More", "Editor");
      await look(player, "new-map", "new_map", "New map", "From");
      await look(player, "editor", "editor", "Begin");
      await look(player, "editor-tools", "editor_tools", "Brush");
      await look(player, "editor-menu", "editor_menu", "Menu");
      await look(player, "map-keys", "map_keys", "Name and settings", "Theme");
      await look(player, "map-size", "map_size", "Back", "Size");
      await look(player, "editor-leave", "editor_leave", "Done", "Menu", "Leave the editor");
      await look(player, "campaign-editor", "campaign_editor", "Save and leave", "New campaign");
      await look(player, "cup-editor", "cup_editor", "Back", "New cup");
      await look(player, "cup-round", "cup_round", "Round 2");
    });

    test("a player's things", async ({ player, site }) => {
      const map = (number) => `name: The long and winding cave, number ${number}\n1...\n.#..\n...e\n`;
      const files = (path) => Array.from({ length: 14 }, (_, number) => [path(number), map(number)]);
      const [kept, deleted] = [files((number) => `maps/${number}.map`), files((number) => `trash/${number}-map-cave.map`)];
      await player.openWith(`${site}?seed=1`, Object.fromEntries([...kept, ...deleted]));
      await look(player, "maps-in-pages", "maps", "More", "Editor");
      await look(player, "deleted", "deleted", "Deleted");
      await look(player, "erase", "erase", "Erase");
      await look(player, "transfer", "transfer", "Keep it", "Back", "Back", "Profiles and shop", "Export, import");
      await player.tap("Back", "Back");
      for (const start of [["Campaign", "Start"], ["Play alone", "Classic"]]) {
        await player.tap(...start);
        await player.page.keyboard.press("ArrowRight");
        await poll(async () => (await player.state()).tick).toBeGreaterThan(200);
        await player.tap("Pause", "Main menu");
      }
      await look(player, "play-alone-with-continue", "play_alone", "Play alone");
      await player.open(`${site}?seed=1`);
      await look(player, "first-with-continue", "ready");
      await look(player, "continue", "continue", "Continue");
    });

    test("the results", async ({ player, site }) => {
      for (const [name, query, state] of [
        ["classic-over", "mode=classic", "game_over"],
        ["campaign-over", "mode=campaign", "game_over"],
        ["battle-over", "mode=battle&players=2&bots=0&rounds=1", "match_over"],
      ]) {
        await player.page.clock.install();
        await player.open(`${site}?seed=1&${query}`);
        const bombOn = async () => (await player.page.keyboard.press("Space"), await player.page.clock.runFor(1500), (await player.state()).state);
        await expect.poll(bombOn, { intervals: [0], timeout: 60_000 }).toBe(state);
        await player.find("F5");
        await look(player, name, "play");
      }
      await player.page.clock.resume();
      await look(player, "battle-over-in-a-replay", "replay", "F5", "Enter", "Back", "Replays", /battle/, "Timeline");
    });

    test("a server", async ({ player, sandbox, request }) => {
      const server = await sandbox.server();
      for (const map of ["duel", "foundry", "grand-melee", "duel", "duel", "duel", "duel"]) {
        await request.post(`${server.origin}/api/rooms`, { data: { map, public: true } });
      }
      await player.open(server.page);
      await look(player, "online", "online");
      await look(player, "server-address", "typing", "Other server");
      await look(player, "leaderboard", "leaderboard", "Cancel", "Leaderboard");
      await look(player, "signed-out", "account", "Back", "Sign in or up");
      await player.tap("Sign up");
      await player.enter("Ada", "correct horse 9");
      await look(player, "password", "typing");
      await player.enter("correct horse 9");
      await look(player, "account", "account", "Account and shop");
      await look(player, "past-matches", "past_matches", "Past matches");
      await look(player, "rooms", "rooms", "Back", "Back", "Public rooms");
      await look(player, "watching", "battle_lobby", "Watch");
      await look(player, "people", "people", "People");
      await look(player, "public-room", "battle_lobby", "Back", "Take a seat");
      await look(player, "new-room", "new_room", "Leave", "Leave the room", "New room");
      await look(player, "server-invitation", "invitation", "Open the room");
    });

    test("a room", async ({ player, newPlayer, sandbox }) => {
      const host = await sandbox.host("--players 3 --bots 5 --keep-serving");
      await player.open(host.game);
      const pad = await newPlayer();
      await pad.page.goto(host.pad);
      await expect(pad.page.locator("#ready")).toBeVisible();
      await check(pad.page, "pad-lobby", []);
      await look(player, "room", "battle_lobby");
      await look(player, "room-rules", "rules", "Rules");
      await look(player, "invitation", "invitation", "Done", "Invite");
      await look(player, "chat", "typing", "To the lobby", "Chat");
      await player.page.keyboard.insertText("Good luck, all of you");
      await look(player, "room-leave", "leave", "Done", "Leave");
      await pad.page.setViewportSize({ width: height, height: width });
      await check(pad.page, "pad-lobby-portrait", []);
      await pad.page.setViewportSize({ width, height });
      await pad.page.locator("#ready").tap();
      await poll(() => pad.page.locator("#status").textContent()).toBe("Waiting for the others");
      await player.tap("Stay", "Start");
      await player.sees({ state: "playing", screen: "play" });
      await look(player, "room-match", "play");
      await check(pad.page, "pad-match", []);
      await look(player, "room-menu", "leave", "Pause");
      await look(player, "room-people", "people", "People");
    });
  });
}
