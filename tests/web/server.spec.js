// The server, with a desktop window and a browser as its players.

import { poll } from "./harness/browser.js";
import { expect, test } from "./harness/fixtures.js";

test.use({ ignoreHTTPSErrors: true });

const PASSWORD = "correct horse 9";
/** The walls close in at once, on the third seat first. */
const QUICK = "time: 1\n3####\n#1#2#\n#####";

const post = async (request, server, path, data) => (await request.post(server.origin + path, { data })).json();

async function account(request, server, name) {
  const { token } = await post(request, server, "/api/sessions", { name, password: PASSWORD });
  return async () => (await request.get(`${server.origin}/api/me`, { headers: { authorization: `Bearer ${token}` } })).json();
}

test("two accounts play from a window and a browser, and find their gold after a restart", async ({ player, sandbox, request }) => {
  test.setTimeout(150_000);
  let server = await sandbox.server();
  const options = { window: true, env: { ...server.trust, RUST_LOG: "trace" } };
  let desktop = await sandbox.start("ada", "play", options);
  desktop.keys("Tab Down Down Down Down Return Up Up Return");
  desktop.type(server.origin);
  desktop.keys("Down Down Down Down Down Return Down Return");
  ["Ada", PASSWORD, PASSWORD].forEach(desktop.type);
  await server.says('signed up name="Ada"');

  await player.open(server.page);
  await player.tap("Sign in or up", "Sign up");
  await player.enter("Bo");
  await expect(player.page.locator("#text")).toHaveAttribute("type", "password");
  await player.enter(PASSWORD, PASSWORD);
  await player.find("Account and shop");

  const { link } = await post(request, server, "/api/rooms", { map: QUICK, players: 2, bots: 1, teams: [1, 1, 2], rounds: 3 });
  desktop.keys("Up Up Return");
  desktop.type(link);
  await desktop.says("Ada has joined");
  await player.page.goto("about:blank");
  await player.open(link.replace(server.origin, server.page));
  await player.sees({ state: "playing", screen: "play" });
  await expect.poll(() => server.log, { timeout: 40_000 }).toMatch("a match has ended");
  await desktop.says("you have 3");
  const [hash] = server.log.match(/(?<=hash=)\w+/);
  await poll(async () => sandbox.verify(await player.page.evaluate(() => powderkeg.replay()))).toMatchObject({ result: "verified", hash });

  server.kill();
  await player.isTold("The server is shutting down");
  await desktop.says("The server is shutting down");
  desktop.kill();
  await Promise.all([server.exited, desktop.exited]);
  const { token } = sandbox.json("ada/home/memory.json").servers[0];
  expect([token, PASSWORD, "Letter(", 'Key("H"'].filter((secret) => desktop.log.includes(secret))).toEqual([]);
  expect(sandbox.json("ada/home/profiles.json", { profiles: [] }).profiles.filter((profile) => profile.gold > 0)).toEqual([]);

  server = await sandbox.server({ port: server.port });
  const [ada, bo] = [await account(request, server, "Ada"), await account(request, server, "Bo")];
  expect([await ada(), await bo()]).toMatchObject([{ gold: 3 }, { gold: 3 }]);
  desktop = await sandbox.start("ada", "play", options);
  desktop.keys("Tab Down Down Down Down Return Down Down Down Down Down Return Return Return Right Left Return");
  await poll(ada).toMatchObject({ gold: 0, outfit: { hat: "feather" } });
  await player.open(server.page);
  await player.tap("Account and shop", "Past matches", "Match 1");
  await player.sees({ screen: "replay" });
  await player.tap("Escape", "Back", "Shop", "Feather cap", "Buy");
  await poll(bo).toMatchObject({ gold: 0, outfit: { hat: "feather" } });
});

test("with no account and no TLS, a link is all that a browser, a phone and the desktop need", { tag: "@archives" }, async ({ player, newPlayer, sandbox }) => {
  const server = await sandbox.server({ tls: false });
  await player.open(server.page);
  await player.tap("Sign in or up", "Sign in");
  await player.isTold("Accounts need a server with https");
  await player.tap("Back", "New room", "Open the room");
  await player.sees({ screen: "invitation" });
  const link = player.page.url();
  expect(link).toMatch(/\/room#[\w-]{14}$/);

  const pad = await newPlayer();
  await pad.page.goto(link.replace("#", "/pad#"));
  await pad.page.locator("#ready").tap();
  const watcher = await sandbox.start("watcher", `join ${link.replace(server.page, server.origin)} --headless --watch --name Cy`);
  await player.tap("To the lobby", "People");
  // The watcher's row comes after the phone's, once they have joined.
  await poll(async () => (await player.controls()).filter((it) => it.text === "Remove").length).toBe(2);
  await player.tap("Remove");
  expect([await watcher.exited, watcher.log]).toEqual([1, expect.stringContaining("The leader has removed you")]);
  await player.tap("Back", "Start");
  await player.sees({ state: "playing", players: [{}, {}] });

  await player.page.reload();
  await player.loaded();
  await player.sees({ state: "playing", screen: "play" });
  await player.tap("Bomb");
  await player.sees({ bombs: [{ owner: 0 }] });
  await player.tap("Pause", "Leave the room");
  await player.sees({ screen: "online" });
  expect(player.page.url()).toBe(`${server.page}/`);
});

test("a page from elsewhere calls no server until it is named, and then finds quick play there", async ({ player, site, sandbox }) => {
  const server = await sandbox.server();
  const hosts = new Set();
  player.page.on("request", (request) => hosts.add(new URL(request.url()).host));
  await player.open(site);
  await player.tap("Play with friends", "Online");
  expect([...hosts]).toEqual([new URL(site).host]);
  await player.enter(server.page);
  await player.tap("Quick play");
  await player.sees({ screen: "battle_lobby" });
  await player.tap(/^Wins/);
  await player.isTold("Quick play's rules are fixed");
  await expect.poll(async () => await player.state(), { timeout: 30_000 }).toMatchObject({ state: "playing", players: [{}, {}, {}, {}] });
});

test("the desktop signs in by POWDERKEG_TOKEN, but trusts no unknown certificate and sends no token in the clear", async ({ sandbox, request }) => {
  const server = await sandbox.server();
  const { token } = await post(request, server, "/api/accounts", { name: "Ada", password: PASSWORD });
  const { link } = await post(request, server, "/api/rooms", { map: QUICK, players: 1, bots: 2, teams: [1, 1, 2], rounds: 1 });
  const join = async (target, env) => {
    const game = await sandbox.start("ada", `join ${target} --headless`, { env: { POWDERKEG_TOKEN: token, ...env }, isolated: target !== link });
    return [await game.exited, game.log];
  };
  expect(await join(link, {})).toEqual([1, expect.stringContaining("invalid peer certificate")]);
  expect(await join("http://192.0.2.1/room#AB", {})).toEqual([2, expect.stringContaining("in the clear")]);
  expect(await join(link, { ...server.trust, POWDERKEG_TOKEN: "stale" })).toEqual([1, expect.stringContaining("signed out")]);
  expect(await join(link, server.trust)).toEqual([0, expect.stringContaining("2 gold earned")]);
});

test("there is a way back after signing in, a watcher's reload keeps them watching, and leaving a rated match warns", async ({ player, newPlayer, sandbox, request }) => {
  test.setTimeout(120_000);
  const server = await sandbox.server();
  const { token } = await post(request, server, "/api/accounts", { name: "Ada", password: PASSWORD });
  const { link } = await post(request, server, "/api/rooms", { map: "duel", players: 2, rounds: 7, public: true });
  await player.open(link.replace(server.origin, server.page));
  await player.tap("Leave", "Leave the room", "Sign in or up", "Sign up");
  await player.enter("Bo", PASSWORD, PASSWORD);
  await player.find("Account and shop");
  await player.tap("Last room");
  await player.sees({ screen: "battle_lobby" });
  const ada = await sandbox.start("ada", `join ${link} --headless`, { env: { POWDERKEG_TOKEN: token, ...server.trust } });
  await player.sees({ state: "playing", screen: "play" });
  await player.tap("Pause", "Leave and lose");
  await ada.says("The match is forfeited, and Ada wins");

  const watcher = await newPlayer();
  await watcher.open(server.page);
  await watcher.tap("Public rooms", "Watch");
  await watcher.find("Take a seat");
  await watcher.page.reload();
  await watcher.loaded();
  await watcher.find("Take a seat");
});

test("a reload comes back to a host that was joined from the menu, but not after Leave", async ({ player, site, sandbox }) => {
  const host = await sandbox.host("--players 3");
  const reload = async () => {
    await player.page.reload();
    await player.loaded();
  };
  await player.open(site);
  await player.tap("Play with friends", "Join a game");
  await player.enter(host.game);
  await player.sees({ screen: "battle_lobby" });
  await reload();
  await player.tap("Leave", "Leave the room");
  await reload();
  await player.sees({ screen: "ready" });

  await player.open(host.game);
  await player.tap("Leave", "Leave the room");
  await reload();
  await player.sees({ screen: "ready" });
});

test("a browser and a desktop whose streams stall each open a spare, and play on over both", async ({ player, sandbox, request }) => {
  const server = await sandbox.server();
  const { link } = await post(request, server, "/api/rooms", { map: "1#2\n###\n###", players: 2, bots: 0 });
  await sandbox.start("ada", `join ${link} --headless`, { env: server.trust });
  const sockets = [];
  player.page.on("websocket", (socket) => {
    const frames = { sent: 0, received: 0 };
    sockets.push(frames);
    socket.on("framesent", () => frames.sent++).on("framereceived", () => frames.received++);
  });
  await player.open(link.replace(server.origin, server.page));
  await player.sees({ state: "playing", screen: "play" });

  server.kill("SIGSTOP");
  await player.page.waitForTimeout(400);
  server.kill("SIGCONT");
  await poll(() => Math.min(sockets[1]?.sent ?? 0, sockets[1]?.received ?? 0)).toBeGreaterThan(20);
  await poll(() => server.log.match(/opened a spare connection/g)?.length).toBe(2);
  expect(server.log).not.toMatch("has left");
});
