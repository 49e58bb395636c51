import * as v from 'valibot';
import type { Vec2 } from '../../lib/geometry/index.ts';
import { Cell } from '../kit/cell/Cell.tsx';
import { useCell } from '../kit/cell/use-cell.ts';
import { defineFigure } from '../kit/define-figure.tsx';
import { Corners } from './art/Corners.tsx';
import { Screen } from './art/Screen.tsx';
import * as starter from './cells/pixel.cell.ts';
import source from './cells/pixel.cell.ts?cell';
import { drive, SIZE } from './cells/pixel.driver.ts';
import { pointIn, threeOf, type Three } from './world/triangle.ts';

export default defineFigure({
  id: 'own-pixel',
  version: 1,
  title: 'Write your own pixel function',
  description:
    'A function to edit, which turns a pixel’s three weights and its place into a colour. It fills a triangle whose ' +
    'corners you can move. It starts with an outline and dithered bands.',
  wide: true,
  cell: source,
  schema: v.object({ corners: threeOf(pointIn(SIZE)) }),
  initial: {
    corners: [
      { x: 68, y: 13 },
      { x: 14, y: 108 },
      { x: 130, y: 101 },
    ] as Three<Vec2>,
  },
  View({ state: { corners }, set }) {
    const { result, cell } = useCell({ source, starter, drive }, corners);
    return (
      <Cell cell={cell}>
        <Screen pixels={result} label="Your triangle">
          <Corners corners={corners} step={3} onMove={(next) => set({ corners: next })} />
        </Screen>
      </Cell>
    );
  },
});
