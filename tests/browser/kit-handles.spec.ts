import { SHIPS } from '../../src/components/thrusters/world/ships.ts';
import { writeShip } from '../../src/lib/thrusters/index.ts';
import { centerOf, dragBy, openFigure } from './support/figures.ts';
import { expect, PHONE, test } from './support/fixtures.ts';

const handle = (figure, name) => figure.getByRole('slider', { name, exact: true });

for (const [device, options] of Object.entries({ mouse: {}, finger: PHONE })) {
  test.describe(`by ${device}`, () => {
    test.use(options);
    async function tap(target) {
      await target.scrollIntoViewIfNeeded();
      const { x, y } = await centerOf(target);
      await (device === 'mouse' ? target.page().mouse.click(x, y) : target.page().touchscreen.tap(x, y));
    }

    test('each handle of the teal ship can be taken, though some lie under others', async ({ page }) => {
      const editor = await openFigure(page, 'articles/ship-editor/', 'ship-editor');
      await editor.getByRole('radio', { name: 'teal' }).check();
      const handles = await editor.locator('.workbench .handle').all();
      expect(handles).toHaveLength(12);
      for (const one of handles) {
        await tap(one);
        // One that shares its spot may have to wait its turn.
        for (let turn = 0; turn < 2 && !(await one.evaluate((element) => element.matches(':focus'))); turn++)
          await tap(one);
        await expect(one).toBeFocused();
        await expect(one).toHaveAttribute('aria-valuetext', /selected/);
      }
    });

    test('handles on one spot are taken in turn, and a drag moves the one in hand', async ({ page }) => {
      const areas = await openFigure(page, 'articles/triangle-gradients/', 'areas');
      const [point, corner] = [handle(areas, 'Point'), handle(areas, 'Corner A')];
      await page.getByText('at the corner', { exact: true }).click();
      await expect(point).toHaveAttribute('aria-valuetext', '44, 8');
      for (const next of [point, corner, point, corner]) {
        await tap(point);
        await expect(next).toBeFocused();
      }
      await dragBy(point, 40, 0);
      await expect(corner).not.toHaveAttribute('aria-valuetext', '44, 8');
      await expect(point).toHaveAttribute('aria-valuetext', '44, 8');
    });
  });
}

test('a flame that runs out of view keeps its force when touched, and does not jump when dragged', async ({ page }) => {
  const editor = await openFigure(page, 'articles/ship-editor/', 'ship-editor');
  const ship = writeShip({ ...SHIPS.red, thrusters: [{ x: 0.33, y: -2, fx: 0.4, fy: 6 }] });
  await editor.getByLabel('Open a ship').setInputFiles({ name: 'a.json', mimeType: '', buffer: Buffer.from(ship) });
  const tip = handle(editor, 'Thruster 1: aim and force');
  await expect(tip).toHaveAttribute('aria-valuetext', /force 6.0, flame at -94°/);
  await dragBy(tip, 1, -1);
  await expect(tip).toHaveAttribute('aria-valuetext', /force 6.0, flame at -94°/);
  await tip.press('ArrowUp');
  await expect(tip).toHaveAttribute('aria-valuetext', /force 6.2, flame at -94°/);
  // A newton is 0.22 m of flame, and the stage is 5.8 m wide.
  await dragBy(tip, 0, (-0.22 / 5.8) * (await editor.locator('.workbench .stage').boundingBox()).width);
  await expect(tip).toHaveAttribute('aria-valuetext', /force 5.2/);
});
