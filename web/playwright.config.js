import { defineConfig } from "@playwright/test";

import { findBrowser } from "./tests/server.js";

/** The shell has no window to set up for each test, and so takes half the time. */
const BROWSERS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];

export default defineConfig({
  testDir: "tests",
  reporter: "list",
  workers: 2,
  fullyParallel: true,
  forbidOnly: true,
  // Tests wait for states, so these bound only a failure. They leave room for a busy machine.
  timeout: 240_000,
  expect: { timeout: 30_000 },
  // A test of one transport alone has the tag @server or @file.
  projects: [
    { name: "server", use: { form: "server" }, grepInvert: /@file/ },
    { name: "file", use: { form: "file" }, grepInvert: /@server/ },
  ],
  use: {
    actionTimeout: 30_000,
    viewport: { width: 1280, height: 800 },
    contextOptions: { reducedMotion: "reduce" },
    launchOptions: {
      executablePath: findBrowser("CHROMIUM", BROWSERS),
      args: [
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
      ],
    },
  },
});
