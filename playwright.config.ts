import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/chromium.mjs";

export default defineConfig({
  testDir: "tests",
  testMatch: ["browser/**/*.spec.ts", "cli/**/*.spec.ts"],
  // The software renderer already spreads over every core.
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  forbidOnly: Boolean(process.env.CI),
  retries: 1,
  reporter: [["list"], ["./tests/retries.ts"]],
  use: { launchOptions, viewport: { width: 640, height: 360 } },
});
