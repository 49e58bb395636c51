import { globSync, readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';

export const workedCode = (id: string) =>
  globSync(`src/components/exercises/*/${id}.answer.cell.ts`).map((file) => readFileSync(file, 'utf8'))[0];

export const verdict = (page: Page) => page.locator('.verdict > p');

export async function openExercise(page: Page, id: string) {
  await page.goto(`exercises/${id}/`);
  await expect(page.locator('figure[data-live]')).toBeVisible();
}

export async function typeAnswer(page: Page, code: string) {
  if (await page.locator('.cell-code').isVisible()) await page.locator('.cell-code').click();
  await page.locator('figure').getByRole('textbox').press('ControlOrMeta+a');
  await page.keyboard.insertText(code);
}

export async function showWorkedAnswer(page: Page) {
  await page.getByText('Worked answer', { exact: true }).click();
  await page.getByRole('link', { name: 'Show this answer in the figure' }).click();
}
