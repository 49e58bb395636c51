import { globSync } from 'node:fs';
import { dirname } from 'node:path';
import { openExercise, showWorkedAnswer, typeAnswer, verdict, workedCode } from './support/exercises.ts';
import { expectAccessible, misfitsIn, pictureOf } from './support/figures.ts';
import { expect, test } from './support/fixtures.ts';

for (const id of globSync('*/index.html', { cwd: 'dist/site/exercises' }).map((file) => dirname(file))) {
  test(`exercises/${id}/ starts unsolved, takes its worked answer, and draws every case on a phone`, async ({
    page,
  }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    await openExercise(page, id);
    const figure = page.locator('figure');
    await expect(verdict(page)).toContainText('Not yet');
    await expectAccessible(page);
    const cases = await page.locator('.case-marks i').count();
    for (let shown = 0; shown < Math.max(1, cases); shown++) {
      expect(await misfitsIn(page.locator('body')), `case ${shown}`).toEqual([]);
      if (cases > 0) await page.getByRole('button', { name: 'Next case' }).dispatchEvent('click');
    }

    const first = await pictureOf(figure);
    if (workedCode(id)) await typeAnswer(page, workedCode(id));
    else await showWorkedAnswer(page);
    await expect(verdict(page)).toContainText('Solved');
    expect(await pictureOf(figure)).not.toBe(first);
  });
}
