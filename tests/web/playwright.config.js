import { defineConfig } from "@playwright/test";

import { LAUNCH, PHONE } from "./harness/browser.js";

export default defineConfig({
  // One at a time, because each plays in real time.
  workers: 1,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  forbidOnly: true,
  reporter: "list",
  outputDir: "../../target/web-tests",
  use: { ...PHONE, locale: "en-US", timezoneId: "UTC", launchOptions: LAUNCH, actionTimeout: 15_000 },
});
