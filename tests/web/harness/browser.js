// Chromium, and a player's hands on one of its pages.

import { execFileSync } from "node:child_process";

import { expect } from "@playwright/test";

/** `localhost` counts as secure, and a host on a home network does not. */
export const INSECURE = "party.test";
export const LAUNCH = {
  executablePath: process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium || command -v google-chrome"]).toString().trim(),
  args: [`--host-resolver-rules=MAP ${INSECURE} 127.0.0.1, MAP * ~NOTFOUND`, "--no-proxy-server", "--disable-gpu", "--disable-quic"],
};
/** What a browser shows sideways between its bars, on an iPhone 15, a Pixel 9 and a Pixel 5. */
export const VIEWPORTS = [
  { width: 734, height: 343 },
  { width: 756, height: 308 },
  { width: 802, height: 293 },
];
export const PHONE = { viewport: VIEWPORTS[2], deviceScaleFactor: 2, hasTouch: true, isMobile: true };
export const COMPUTER = { viewport: { width: 1280, height: 720 }, deviceScaleFactor: 1, hasTouch: false, isMobile: false };

/** A little more than the game's own limits for a double tap: in CSS pixels, and in frames. */
const NEAR = 20;
const DOUBLE_TAP_FRAMES = 24;

export const poll = (read) => expect.poll(read, { intervals: [20] });
export const middle = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

export class Player {
  fingers = new Map();
  errors = [];

  static async on(page) {
    const player = Object.assign(new Player(), { page, cdp: await page.context().newCDPSession(page) });
    page.on("pageerror", (error) => player.errors.push(error.message));
    page.on("console", (line) => line.type() === "error" && /panicked|Content Security/.test(line.text()) && player.errors.push(line.text()));
    return player;
  }

  async open(url) {
    await this.page.goto(url);
    await this.loaded();
  }

  /** Opens the site with files in its storage, given as texts by their paths in a data folder. */
  async openWith(url, files) {
    await this.open(url);
    await this.page.evaluate((all) => Object.entries(all).forEach(([name, text]) => (localStorage[`powderkeg/${name}`] = text)), files);
    await this.open(url);
  }

  async loaded() {
    await this.page.waitForFunction(() => window.powderkeg);
  }

  state() {
    return this.page.evaluate(() => powderkeg.state());
  }

  controls() {
    return this.page.evaluate(() => powderkeg.controls());
  }

  async sees(fields) {
    await poll(() => this.state()).toMatchObject(fields);
  }

  async isTold(words) {
    await poll(() => this.page.evaluate(() => powderkeg.notice() ?? "")).toMatch(words);
  }

  /** The middle of the control with a label, once it has been drawn. */
  async find(label) {
    const matches = ({ text }) => (label instanceof RegExp ? label.test(text) : text === label);
    let found;
    await expect.poll(async () => (found = (await this.controls()).findLast(matches)), { message: `a control "${label}"`, intervals: [20] }).toBeDefined();
    // The button that steps a setting back lies over its middle.
    return { x: found.x + found.width - Math.min(found.width / 2, 20), y: middle(found).y };
  }

  /** Taps each control, with a pause wherever the game would take two taps for a double tap. */
  async tap(...labels) {
    for (const label of labels) {
      const at = await this.find(label);
      const isNearLast = this.lastTap && Math.hypot(at.x - this.lastTap.x, at.y - this.lastTap.y) < NEAR;
      if (isNearLast) await this.frames(DOUBLE_TAP_FRAMES);
      await this.tapAt(at);
    }
  }

  /** Taps a control, and at once the same spot again, whatever is there by then. */
  async doubleTap(label) {
    await this.tap(label);
    await this.tapAt({ x: this.lastTap.x + 2, y: this.lastTap.y - 1 });
  }

  async tapAt(at) {
    this.lastTap = at;
    await this.put("tap", at);
    await this.lift("tap");
    await this.frames(2);
  }

  frames(count) {
    return this.page.evaluate(async (left) => {
      while (left--) await new Promise(requestAnimationFrame);
    }, count);
  }

  /** Fills in the text field that is open, on a phone. */
  async enter(...texts) {
    for (const text of texts) {
      await this.page.locator("#text").fill(text);
      await this.tap("Done");
    }
  }

  /** Puts a finger down, or moves one that is down. */
  async put(finger, { x, y }) {
    const known = this.fingers.get(finger);
    const id = known?.id ?? Math.max(-1, ...[...this.fingers.values()].map((it) => it.id)) + 1;
    this.fingers.set(finger, { id, x, y });
    await this.cdp.send("Input.dispatchTouchEvent", { type: known ? "touchMove" : "touchStart", touchPoints: [...this.fingers.values()] });
  }

  async lift(finger) {
    const point = this.fingers.get(finger);
    this.fingers.delete(finger);
    await this.cdp.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [point] });
  }

  /**
   * Headless Chromium shows every tab at all times, so this does what a browser does to one that is hidden: it says so,
   * and holds back its frames.
   */
  async setHidden(isHidden) {
    await this.page.evaluate((hidden) => {
      window.heldBack ??= { request: window.requestAnimationFrame, frames: [] };
      window.requestAnimationFrame = hidden ? (frame) => window.heldBack.frames.push(frame) : window.heldBack.request;
      if (!hidden) window.heldBack.frames.splice(0).forEach((frame) => requestAnimationFrame(frame));
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }, isHidden);
  }
}
