import { defineConfig } from "@playwright/test";

const DISABLED_FEATURES = [
  // Each new window would load these pages for its address bar, which takes longer than most tests.
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  // Playwright's own, since a second --disable-features replaces the first.
  "AimEnabled",
  "AvoidCorsURLLoaderRestartOnRedirect",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsFirstBalancedModeAutoEnable",
  "HttpsUpgrades",
  "LensOverlay",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "PreconnectToSearch",
  "SuppressFullscreenFromUnfocusedView",
  "ThirdPartyStoragePartitioning",
];

const chromium = {
  viewport: { width: 1280, height: 720 },
  launchOptions: {
    executablePath: process.env.CHROMIUM,
    args: [`--disable-features=${DISABLED_FEATURES}`],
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
