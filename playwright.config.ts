import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/browser.ts';

const EVERY_FIGURE = 'every-*.spec.ts';

export default defineConfig({
  testMatch: '*.spec.ts',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // Tests often wait for a frame or a timer, so one more than the cores of a small machine pays.
  workers: 3,
  projects: [
    { name: 'site', testDir: 'tests/browser', testIgnore: EVERY_FIGURE },
    { name: 'figures', testDir: 'tests/browser', testMatch: EVERY_FIGURE },
    // Its tests share one build of their own.
    { name: 'deploy', testDir: 'tests/deploy', workers: 1 },
  ],
  timeout: 180_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    launchOptions: launchOptions(),
    viewport: { width: 1280, height: 900 },
    actionTimeout: 15_000,
    contextOptions: { reducedMotion: 'reduce' },
  },
});
