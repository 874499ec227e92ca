import { defineConfig } from "@playwright/test";

const chromium = {
  viewport: { width: 1280, height: 720 },
  launchOptions: {
    executablePath: process.env.CHROMIUM,
    args: ["--disable-background-networking", "--disable-component-update", "--disable-sync"],
  },
};

export default defineConfig({
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  outputDir: "../target/test-results",
  reporter: "dot",
  projects: [
    { name: "chromium", testDir: "browser", use: chromium },
    { name: "released", testDir: "released", use: chromium },
    ...["firefox", "webkit"].map((name) => ({
      name,
      testDir: "engines",
      // One browser for all of an engine's tests, as it is slow to start.
      fullyParallel: false,
      use: { browserName: name },
    })),
  ],
});
