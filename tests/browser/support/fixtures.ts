import { readdirSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';
import { serveSite } from '../../../src/cli/serve.ts';

export { expect };

export const ARTICLES = readdirSync('dist/site/articles').map((slug) => `articles/${slug}/`);
export const A_STAR = 'articles/a-star/';
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** Serves the built site, and fails any test that logs an error or asks another origin for anything. */
export const test = base.extend<{ errors: string[] }, { siteUrl: string }>({
  siteUrl: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const site = await serveSite({ folder: 'dist/site', base: '/', port: 0 });
      await use(site.url);
      await site.close();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ siteUrl }, use) => use(siteUrl),
  permissions: ['clipboard-read', 'clipboard-write'],
  errors: [
    async ({ context, siteUrl }, use) => {
      const errors = [];
      context.on('weberror', (event) => errors.push(event.error().message));
      context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
      context.on('request', (request) => {
        if (/^http/.test(request.url()) && !request.url().startsWith(siteUrl))
          errors.push(`Asked for ${request.url()}`);
      });
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});
