// Phones and browsers in a host's room.

import { existsSync } from "node:fs";

import { middle, poll } from "./harness/browser.js";
import { expect, test } from "./harness/fixtures.js";

/** Each has a cell to themselves, so that only their own bomb or the closing walls can hurt them. */
const CELLS = "time: 25\n1..#..2\n#######\n3..#..4\n";
const MARKUP = "<img src=x onerror=alert(1)>";

const part = (player, id) => player.page.locator(`#${id}`);
const at = async (player, id) => middle(await part(player, id).boundingBox());

test("a window host, a desktop guest, a browser and a controller play to one hash, through a drop", async ({ player, newPlayer, sandbox }) => {
  test.slow();
  sandbox.write("cells.map", CELLS);
  const host = await sandbox.host("--map cells.map --rounds 1 --players 4", { window: true });
  const desktop = await sandbox.start("desktop", `join ${host.link} --headless --name Desk --out desktop`);
  await host.says("Desk has joined");
  await player.open(host.game);
  await player.tap("Ready");
  const pad = await newPlayer();
  await pad.page.addInitScript(() => (navigator.vibrate = (pattern) => (window.buzzes ??= []).push(pattern)));
  await pad.page.goto(host.pad);
  await expect(part(pad, "number")).toHaveText("4");
  await part(pad, "ready").tap();
  await expect(part(pad, "ready")).toHaveAttribute("aria-pressed", "true");
  host.keys("Return Return");
  await player.sees({ state: "playing", screen: "play" });

  // Each steers its own player, and the browser sees both.
  const sideways = async (seat) => ((await player.state()).players[seat].tile[0] < 4 ? ["right", 40] : ["left", -40]);
  for (const [phone, seat, thumb] of [[player, 2, { x: 70, y: 215 }], [pad, 3, await at(pad, "stick")]]) {
    const [way, dx] = await sideways(seat);
    await phone.put("left", thumb);
    await phone.put("left", { ...thumb, x: thumb.x + dx });
    await poll(async () => (await player.state()).players[seat].intent).toBe(way);
    await phone.lift("left");
  }

  await player.page.reload();
  await pad.page.reload();
  await host.says(/(has joined again[^]*){2}/);
  await player.loaded();
  await player.sees({ state: "playing", screen: "play" });
  await expect(part(pad, "number")).toHaveText("4");

  await part(pad, "bomb").tap();
  await player.sees({ bombs: [{ owner: 3 }] });
  await expect(part(pad, "status")).toHaveText("Caught in a bubble!");
  await expect(part(pad, "status")).toHaveText("Knocked out");
  expect(await pad.page.evaluate(() => window.buzzes)).toContainEqual([400]);
  await player.tap("Bomb");
  host.keys("space");
  await player.sees({ state: "match_over", winner: 2 });
  await expect(part(pad, "status")).toHaveText("You lose");

  expect(await desktop.exited).toBe(0);
  const { hash } = sandbox.json("desktop/outcome.json");
  await poll(async () => sandbox.verify(await player.page.evaluate(() => powderkeg.replay()))).toMatchObject({ result: "verified", hash });
  host.kill();
  await host.exited;
  expect(sandbox.json("host/outcome.json").hash).toBe(hash);
  await expect(part(pad, "status")).toHaveText(/The host has closed/);
});

test("a local lobby listens only once phones are invited, and its QR code holds the link that it copies", async ({ sandbox }) => {
  const game = await sandbox.start("party", "play", { window: true, isolated: true });
  const listening = () => game.run("nsenter", "--target", `${game.pid}`, "--user", "--net", "--preserve-credentials", "ss", "-Hltun");
  game.keys("Return");
  expect(listening()).toBe("");
  game.keys("Right Right Return");
  await game.says("invite: ");
  expect(listening()).toMatch(/udp[^]*tcp/);
  const link = game.log.match(/invite: (\S+)/)[1].replace("/#", "/pad#");
  const scan = () => game.run("sh", "-c", "xwd -root -silent | xwdtopnm 2>/dev/null >shot.pnm; zbarimg --quiet --raw shot.pnm 2>/dev/null || true").trim();
  await poll(scan).toBe(link);
  game.keys("Left Return");
  await poll(() => game.run("sh", "-c", "xclip -o -selection clipboard || true")).toBe(link);
});

test("the desktop's Join screen takes a pasted link, and the host can remove a phone", async ({ player, sandbox }) => {
  const host = await sandbox.host("--players 3", { window: true });
  await player.page.goto(host.pad);
  await expect(part(player, "number")).toHaveText("2");
  const guest = await sandbox.start("guest", "play", { window: true });
  sandbox.write("link", `${host.link}\n`);
  sandbox.spawn("xclip", ["-quiet", "-selection", "clipboard", "link"], { env: guest.env });
  guest.keys("Tab Down Down Down Down Return Down Down Down Return ctrl+v Shift_L Shift_L Return");
  await host.says("Player (2) has joined");
  await poll(() => existsSync(sandbox.path("guest/home/memory.json"))).toBe(true);
  await poll(() => sandbox.json("guest/home/memory.json").hosts[0]?.address).toBe(new URL(host.link).host);

  host.keys("Return");
  // The × at the end of the second seat's row.
  host.run("xdotool", "mousemove", "732", "123", "click", "1");
  await expect(part(player, "status")).toHaveText("The host has removed you");
  await player.page.reload();
  await expect(part(player, "status")).toHaveText("The host has removed you");
});

test("a controller sets its name and class, keeps them through a lock, and leaves", { tag: "@archives" }, async ({ player, sandbox }) => {
  const host = await sandbox.host("--players 3");
  await player.page.goto(host.pad);
  await expect(part(player, "number")).toHaveText("1");
  await expect(part(player, "number")).toHaveCSS("background-color", "rgb(53, 120, 234)");
  await expect(part(player, "name")).toHaveAttribute("autocorrect", "off");
  await part(player, "name").fill("Zoë");
  await part(player, "class-next").tap();
  await expect(part(player, "class")).toHaveText("Warrior");
  await part(player, "hearts-next").tap();
  await expect(part(player, "hearts")).toHaveText("\u2665\ufe0e");
  await part(player, "ready").tap();
  await player.setHidden(true);
  await host.says("Zoë has left");
  await player.setHidden(false);
  await host.says("Zoë has joined again");
  await expect(part(player, "ready")).toHaveAttribute("aria-pressed", "true");
  await expect(part(player, "class")).toHaveText("Warrior");
  await part(player, "leave").tap();
  await expect(part(player, "status")).toHaveText("You have left the game");
  await part(player, "again").tap();
  await expect(part(player, "name")).toHaveValue("Zoë");
});

test("a controller shows a curse and a detonator, sets off its bomb, and throws from a cart", async ({ player, sandbox }) => {
  sandbox.write("toys.map", "curse: slow\nrevenge: on\n1!0####\n#######\n#2###3#\n#######\n");
  const host = await sandbox.host("--map toys.map --rounds 1 --players 1 --bots 2 --skill easy");
  await player.page.goto(host.pad);
  await part(player, "ready").tap();
  await expect(part(player, "status")).toHaveText("Go!");
  await expect(part(player, "item")).toHaveText("TAUNT");
  await player.page.getByRole("button", { name: "Ha ha!" }).tap();
  await expect.poll(() => host.log).toContain("Player 1: Ha ha!");
  const thumb = await at(player, "stick");
  await player.put("left", thumb);
  await player.put("left", { ...thumb, x: thumb.x + 40 });
  await expect(part(player, "item")).toHaveText("DETONATE");
  await expect(part(player, "item")).toHaveCSS("opacity", "1");
  await expect(part(player, "status")).toHaveText("Cursed: Slow");
  await expect(part(player, "gear")).toHaveText("You crawl.");
  await player.lift("left");
  await part(player, "bomb").tap();
  await player.page.waitForTimeout(200);
  await part(player, "item").tap();
  // Left alone, the fuse would burn for eight seconds.
  await expect(part(player, "status")).toHaveText("Caught in a bubble!", { timeout: 5000 });
  await expect(part(player, "status")).toHaveText(/Revenge/);
  await expect(part(player, "bomb")).toHaveText("THROW");
  await expect(part(player, "item")).toHaveText("HURRY");
});

test("a browser whose tab is hidden in a match gets its seat back", { tag: "@archives" }, async ({ player, sandbox }) => {
  sandbox.write("cells.map", CELLS);
  const host = await sandbox.host("--map cells.map --players 1 --bots 1");
  await player.open(host.game);
  await player.sees({ state: "playing", screen: "play" });
  await player.setHidden(true);
  await host.says("Player has left");
  await player.setHidden(false);
  await host.says("Player has joined again");
  await poll(async () => (await player.tap("Bomb"), (await player.state()).bombs)).toMatchObject([{ owner: 0 }]);
});

test("names and chat stay text", async ({ player, newPlayer, sandbox }) => {
  const host = await sandbox.host("--players 3");
  const pad = await newPlayer();
  await pad.page.goto(host.pad);
  await part(pad, "name").fill(MARKUP);
  await pad.page.keyboard.press("Enter");
  await player.open(host.game);
  await player.tap("Seat 2", "Name");
  await player.page.keyboard.insertText("<i>Bo");
  await player.tap("Done", "Done", "Chat");
  await player.page.keyboard.insertText(MARKUP);
  await player.tap("Done");
  await expect(part(pad, "chat")).toHaveText(`<i>Bo: ${MARKUP}`);
  await expect(part(pad, "player")).toHaveText(MARKUP);
  for (const { page } of [player, pad]) await expect(page.locator("img")).toHaveCount(0);
  await part(pad, "mute").tap();
  await expect(part(pad, "mute")).toHaveText("Unmute");
});

test("a wrong or missing code is told so in both pages", async ({ player, sandbox }) => {
  const host = await sandbox.host("--players 3");
  await player.page.goto(`${host.pad}X`);
  await expect(part(player, "status")).toHaveText(/not this game's join code/);
  await player.page.goto(host.pad.split("#")[0]);
  await expect(part(player, "status")).toHaveText(/no join code/);
  await player.open(`${host.game}X`);
  await player.isTold("That is not this game's join code");
  expect(host.log).not.toContain("has joined");
});

test("a site of another version says so", async ({ player, sandbox }) => {
  const host = await sandbox.host("--players 3");
  await player.page.addInitScript(() => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (message) {
      send.call(this, typeof message === "string" ? message.replace(/"protocol":\d+/, '"protocol":99') : message);
    };
  });
  await player.open(host.game);
  await player.isTold(/^Another version: the host has \d+\.\d+, you have 99\./);
});
