import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/browser.ts';

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '*.spec.ts',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // Tests often wait for a frame or a timer, so one more than the cores of a small machine pays.
  workers: 3,
  // The second build is the longest job, so it starts first.
  projects: [
    { name: 'sub-path', testMatch: 'sub-path.spec.ts' },
    { name: 'site', testIgnore: 'sub-path.spec.ts' },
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
