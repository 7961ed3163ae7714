// The desktop program, the server, an X server for its window, and a plain web server for the site. All stay on loopback.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

import { INSECURE, poll } from "./browser.js";

const TARGET = fileURLToPath(new URL("../../../target", import.meta.url));
export const SITE = process.env.POWDERKEG_SITE ?? join(TARGET, "web");
export const GAME = process.env.POWDERKEG ?? join(TARGET, "debug/powderkeg");
const SERVER = process.env.POWDERKEG_SERVER ?? join(TARGET, "debug/powderkeg-server");
/** The programs of an unpacked archive must find the site by themselves. */
const siteOption = (site = SITE) => (process.env.POWDERKEG_UNPACKED ? "" : ` --web ${site}`);
const KINDS = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm", ".ftl": "text/plain" };

/** The site's file that an address leads to. */
function fileAt(url) {
  const { pathname } = new URL(url, "http://any");
  return pathname.endsWith("/") ? "index.html" : pathname.replace("/games/powderkeg/", "");
}

/** Opens the site, and gives the files that it has asked for by its first frame, with their size gzipped. */
export async function firstDownload(player, url) {
  const names = [];
  player.page.on("request", (request) => names.push(fileAt(request.url())));
  await player.open(url);
  const bytes = names.reduce((sum, name) => sum + statSync(join(SITE, `${name}.gz`)).size, 0);
  return { names, kib: Math.ceil(bytes / 1024) };
}

/** Serves the site's files under a folder, and knows nothing of the game. */
export async function serveSite() {
  const server = createServer((request, response) => {
    const name = fileAt(request.url);
    try {
      const bytes = readFileSync(join(SITE, name));
      response.writeHead(200, { "content-type": KINDS[extname(name)] ?? "application/octet-stream" }).end(bytes);
    } catch {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  return { url: `http://${INSECURE}:${port}/games/powderkeg/`, close: () => (server.close(), server.closeAllConnections()) };
}

/** A folder, and the programs that were started in it. */
export class Sandbox {
  folder = mkdtempSync(join(tmpdir(), "powderkeg-web-"));
  children = [];

  path(name) {
    return join(this.folder, name);
  }

  write(name, text) {
    writeFileSync(this.path(name), text);
  }

  json(name, ifMissing) {
    if (ifMissing && !existsSync(this.path(name))) return ifMissing;
    return JSON.parse(readFileSync(this.path(name), "utf8"));
  }

  spawn(program, args, options = {}) {
    const child = spawn(program, args, { cwd: this.folder, ...options });
    child.log = "";
    child.stderr?.on("data", (bytes) => (child.log += bytes));
    child.exited = once(child, "exit").then(([status]) => status);
    this.children.push(child);
    return child;
  }

  async display() {
    const server = this.spawn("Xvfb", ["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1152x672x24"]);
    return `:${String(await once(server.stdout, "data")).trim()}`;
  }

  /** Starts the game with a data folder of its own. With `window`, it has a display to itself too, and if `isolated` a network. */
  async start(name, args, { window = false, isolated = false, env: extra = {} } = {}) {
    mkdirSync(this.path(name), { recursive: true });
    const env = { PATH: process.env.PATH, POWDERKEG_HOME: this.path(`${name}/home`), PULSE_SERVER: "unix:/nonexistent", NO_COLOR: "1", ...extra };
    if (window) env.DISPLAY = await this.display();
    const [program, ...rest] = [...(isolated ? ["unshare", "--map-root-user", "--net"] : []), GAME, ...args.split(" ")];
    const game = Object.assign(this.spawn(program, rest, { env }), { env });
    game.stdout.resume();
    game.run = (program, ...rest) => execFileSync(program, rest, { env, cwd: this.folder, timeout: 20_000 }).toString();
    game.keys = (keys) => game.run("xdotool", "key", "--delay", "120", ...keys.split(" "));
    game.type = (text) => (game.run("xdotool", "type", "--delay", "20", text), game.keys("Return"));
    game.says = (words) => poll(() => game.log).toMatch(words);
    if (window) {
      game.run("xdotool", "search", "--sync", "--onlyvisible", "--name", "Powderkeg");
      game.run("xdotool", "mousemove", "2", "600", "sleep", "0.5");
    }
    return game;
  }

  async host(args, options = {}) {
    const how = options.window ? "" : " --headless";
    const host = await this.start("host", `host --bind 127.0.0.1 --port 0${siteOption(options.site)} --out host${how} ${args}`, options);
    await host.says(/invite: \S+\n/);
    [, host.link] = host.log.match(/invite: (\S+)/);
    host.game = host.link.replace("127.0.0.1", INSECURE);
    host.pad = host.game.replace("/#", "/pad#");
    return host;
  }

  /** Starts the server, or starts it again on its port. With `tls` it has a certificate that the game trusts by `server.trust`. */
  async server({ tls = true, port = 0 } = {}) {
    if (tls && port === 0) {
      const names = `subjectAltName=DNS:${INSECURE},IP:127.0.0.1`;
      const make = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test -days 2 -keyout key.pem -out cert.pem -addext ${names}`;
      execFileSync("openssl", [...make.split(" "), "-addext", "basicConstraints=critical,CA:FALSE"], { cwd: this.folder, stdio: "pipe" });
    }
    const args = `--bind 127.0.0.1 --port ${port} --data data --drain-seconds 0 --pay-on-uploads${siteOption()}${tls ? " --tls-cert cert.pem --tls-key key.pem" : ""}`;
    const server = this.spawn(SERVER, args.split(" "), { env: {} });
    server.says = (words) => poll(() => server.log).toMatch(words);
    await server.says(/serving at \S+\n/);
    [, server.origin, server.port] = server.log.match(/serving at (\S+:(\d+))/);
    server.page = server.origin.replace("127.0.0.1", INSECURE);
    server.trust = { SSL_CERT_FILE: this.path("cert.pem") };
    return server;
  }

  verify(text) {
    this.write("page.replay", text);
    return JSON.parse(execFileSync(GAME, ["replay", this.path("page.replay"), "--verify"]));
  }

  async close() {
    for (const child of this.children.reverse()) {
      child.kill();
      await child.exited;
    }
    rmSync(this.folder, { recursive: true });
  }
}
