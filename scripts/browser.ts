import { chromium, type LaunchOptions } from '@playwright/test';
import { findOnPath, isExecutable, run } from './launcher/run.mjs';
import { runTool } from './tools.ts';

/** The headless shell has no browser window to build for each test, which makes it about twice as fast. */
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];
const MAC_CHROME = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';

function findBrowser(): string | undefined {
  const setting = process.env.CHROME_PATH;
  if (setting) {
    if (!isExecutable(setting)) throw new Error(`CHROME_PATH is ${setting}, which is not a program.`);
    return setting;
  }
  return NAMES.map(findOnPath).find(Boolean) ?? [MAC_CHROME, chromium.executablePath()].find(isExecutable);
}

/** Finds a Chromium or Chrome, installing one if there is none. */
export async function ensureBrowser(): Promise<void> {
  if (!findBrowser()) {
    if (process.getuid?.() === 0 && findOnPath('apt-get')) {
      console.log("No Chromium or Chrome on PATH or in CHROME_PATH: installing Debian's chromium.");
      const env = { DEBIAN_FRONTEND: 'noninteractive' };
      await run('apt-get', ['update', '-qq'], { env });
      await run('apt-get', ['install', '-y', '-qq', 'chromium'], { env });
      await run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', 'chromium-headless-shell'], {
        env,
      }).catch(() => console.log('There is no headless shell to install, so the tests will be slower.'));
    } else {
      console.log("No Chromium or Chrome on PATH or in CHROME_PATH: installing Playwright's Chromium.");
      await runTool('@playwright/test', ['install', 'chromium']);
    }
  }
  console.log(`Using ${launchOptions().executablePath}`);
}

export function launchOptions(): LaunchOptions {
  const executablePath = findBrowser();
  if (!executablePath) throw new Error('No Chromium or Chrome was found. Install one, or set CHROME_PATH.');
  return { executablePath, args: ['--disable-quic', '--disable-gpu'] };
}
