import { expect, type Page } from '@playwright/test';

const TYPES = { ts: 'text/x-typescript', js: 'module', md: 'text/markdown' };

/** A Notebook Kit file, written by hand. A cell is TypeScript unless it is `[mode, source]`. */
export function kitFile(cells, title = 'A test') {
  const scripts = cells.map((cell, index) => {
    const [mode, source] = Array.isArray(cell) ? cell : ['ts', cell];
    const indented = source.replace(/^/gm, '    ');
    return `  <script id="${index + 1}" type="${TYPES[mode]}"${mode === 'md' ? '' : ' pinned'}>\n${indented}\n  </script>\n`;
  });
  return `<!doctype html>\n<notebook>\n  <title>${title}</title>\n${scripts.join('')}</notebook>\n`;
}

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
export const cell = (page: Page, number: number) => page.getByRole('region', { name: `Cell ${number}`, exact: true });
export const results = (page: Page) => page.frameLocator('.cells iframe');
export const output = (page: Page, id: number) => results(page).locator(`.output[data-id="${id}"]`);

export function chooseFile(page: Page, name: string, text: string | Buffer) {
  return page.locator('input[type=file]').setInputFiles({ name, mimeType: 'text/html', buffer: Buffer.from(text) });
}

export async function untilAnswered(page: Page) {
  await expect(page.locator('.notebook-cell').first()).toBeVisible();
  await expect(page.locator('[data-outcome=none]')).toHaveCount(0, { timeout: 60_000 });
}

export async function runCells(page: Page, cells, title = undefined) {
  await page.goto('notebook/#new');
  await chooseFile(page, 'test.html', kitFile(cells, title));
  await button(page, 'Run').click();
  await untilAnswered(page);
}

export async function retype(page: Page, number: number, source: string) {
  await cell(page, number).getByRole('textbox').press('ControlOrMeta+a');
  await page.keyboard.insertText(source);
}

export function failures(page: Page) {
  return page.locator('.notebook-cell .failure:not(:empty)');
}
