import { globSync } from 'node:fs';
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
const MAC_FIREFOX = '/Applications/Firefox.app/Contents/MacOS/firefox';

function findProgram(variable: string, names: string[], places: string[]): string | undefined {
  const setting = process.env[variable];
  if (setting && !isExecutable(setting)) throw new Error(`${variable} is ${setting}, which is not a program.`);
  return setting || (names.map(findOnPath).find(Boolean) ?? places.find(isExecutable));
}

function findBrowser(): string | undefined {
  return findProgram('CHROME_PATH', NAMES, [MAC_CHROME, chromium.executablePath()]);
}

function canInstallFromDebian(): boolean {
  return process.getuid?.() === 0 && findOnPath('apt-get') !== undefined;
}

async function installFromDebian(...names: string[]): Promise<void> {
  const env = { DEBIAN_FRONTEND: 'noninteractive' };
  await run('apt-get', ['update', '-qq'], { env });
  await run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...names], { env });
}

/** Finds a Chromium or Chrome, installing one if there is none. */
export async function ensureBrowser(): Promise<void> {
  if (!findBrowser()) {
    if (canInstallFromDebian()) {
      console.log("No Chromium or Chrome on PATH or in CHROME_PATH: installing Debian's chromium.");
      await installFromDebian('chromium');
      await installFromDebian('chromium-headless-shell').catch(() =>
        console.log('There is no headless shell to install, so the tests will be slower.'),
      );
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

/** The path of a Firefox, installing Debian's if there is none. */
export async function ensureFirefox(): Promise<string> {
  const find = (): string | undefined => findProgram('FIREFOX_PATH', ['firefox-esr', 'firefox'], [MAC_FIREFOX]);
  if (!find() && canInstallFromDebian()) {
    console.log("No Firefox on PATH or in FIREFOX_PATH: installing Debian's firefox-esr.");
    await installFromDebian('firefox-esr');
  }
  const firefox = find();
  if (!firefox) throw new Error('No Firefox was found. Install one, or set FIREFOX_PATH.');
  return firefox;
}

type WebKitPrograms = { driver: string; browser: string; xvfb: string };

function findWebKit(): WebKitPrograms | undefined {
  const [driver, xvfb] = ['WebKitWebDriver', 'Xvfb'].map(findOnPath);
  const [browser] = globSync('/usr/{lib/*,libexec}/webkit2gtk-4.*/MiniBrowser');
  return driver && browser && xvfb ? { driver, browser, xvfb } : undefined;
}

/** WebKitGTK's driver and browser, and a display for them, installing Debian's if any is missing. */
export async function ensureWebKit(): Promise<WebKitPrograms> {
  if (!findWebKit() && canInstallFromDebian()) {
    console.log("No WebKitWebDriver or Xvfb on PATH: installing Debian's webkit2gtk-driver and xvfb.");
    await installFromDebian('webkit2gtk-driver', 'xvfb');
  }
  const programs = findWebKit();
  if (!programs) throw new Error('WebKitGTK was not found. On Debian or Ubuntu, install webkit2gtk-driver and xvfb.');
  return programs;
}
