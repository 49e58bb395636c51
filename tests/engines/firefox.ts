import { launch } from 'puppeteer-core';
import { ensureFirefox } from '../../scripts/browser.ts';
import { PATIENCE_MS, type Engine } from './engine.ts';

export async function openFirefox(): Promise<Engine> {
  const browser = await launch({
    browser: 'firefox',
    executablePath: await ensureFirefox(),
    defaultViewport: { width: 900, height: 760 },
    protocolTimeout: PATIENCE_MS,
    extraPrefsFirefox: { 'ui.prefersReducedMotion': 0 },
  });
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  const errors = [];
  page.on('pageerror', (error) => errors.push(String(error)));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  return {
    version: await browser.version(),
    goto: (address) => page.goto(address),
    evaluate: (expression) => page.evaluate(expression),
    takeErrors: () => errors.splice(0),
    close: () => browser.close(),
  };
}
