import { isAnimating, openFigure, tool } from './support/figures.ts';
import { A_STAR, expect, test } from './support/fixtures.ts';

test('under reduced motion a figure starts paused, and plays when asked', async ({ page }) => {
  const river = await openFigure(page, A_STAR, 'river');
  await expect.poll(() => isAnimating(page)).toBe(false);
  const place = await river.locator('.walker').getAttribute('transform');
  await tool(river, 'Play').click();
  await expect(river.locator('.walker')).not.toHaveAttribute('transform', place);
});

test('the clock runs only for a figure that is on screen and not paused', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  const river = await openFigure(page, A_STAR, 'river');
  const pausePage = page.getByRole('button', { name: 'Pause all figures' });
  for (const [act, animating] of [
    [() => Promise.resolve(), true],
    [() => tool(river, 'Pause').click(), false],
    [() => tool(river, 'Play').click(), true],
    [() => page.locator('#trap').scrollIntoViewIfNeeded(), false],
    [() => river.scrollIntoViewIfNeeded(), true],
    [() => pausePage.click(), false],
    [() => pausePage.click(), true],
  ] as const) {
    await act();
    await expect.poll(() => isAnimating(page)).toBe(animating);
  }
});

test('a timeline steps both ways, plays to its end and stops', async ({ page }) => {
  const puzzle = await openFigure(page, A_STAR, 'puzzle');
  for (const name of ['Step forward', 'Step forward', 'Step back']) await tool(puzzle, name).click();
  await expect(puzzle.getByText('1 of 13')).toBeVisible();
  await puzzle.getByRole('slider').fill('11');
  await tool(puzzle, 'Play').click();
  await expect(puzzle.getByText('13 of 13')).toBeVisible();
  await expect(puzzle.locator('.home')).toHaveCount(8);
  await expect.poll(() => isAnimating(page)).toBe(false);
});
