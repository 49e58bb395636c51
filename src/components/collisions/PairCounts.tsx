import * as v from 'valibot';
import { plainGrid } from '../../lib/collisions/internal.ts';
import { Bars } from '../kit/controls/Bars.tsx';
import { Choice } from '../kit/controls/Choice.tsx';
import { Slider } from '../kit/controls/Slider.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { formatNumber } from '../kit/format.ts';
import { integerFrom } from '../kit/state/fields.ts';
import { CrowdStage } from './art/CrowdStage.tsx';
import { crowdOf } from './world/crowd.ts';

const RADIUS = 1.5;
const CELL = 10;
const WAYS = [
  { value: 'all', label: 'Every pair' },
  { value: 'grid', label: 'Pairs in one cell' },
] as const;

export default defineFigure<{ count: number; way: 'all' | 'grid' }>({
  id: 'pair-counts',
  version: 1,
  title: 'How many pairs',
  description:
    'Bodies seen from above, with a line for each pair that must be tested. Testing every pair soon fills the yard ' +
    'with lines. Testing only those that share a cell of a grid leaves a few short ones.',
  schema: v.object({ count: integerFrom(2, 100), way: v.picklist(['all', 'grid']) }),
  initial: { count: 10, way: 'all' },
  View({ state: { count, way }, set }) {
    const { centers, boxes } = crowdOf(count, RADIUS);
    const pairs = {
      all: centers.flatMap((_, b) => Array.from({ length: b }, (_, a) => [a, b])),
      grid: plainGrid(boxes, CELL).candidates,
    };
    return (
      <>
        <CrowdStage centers={centers} radius={RADIUS} pairs={pairs[way]} cell={way === 'grid' ? CELL : undefined} />
        <Slider label="Bodies" color="blue" value={count} min={2} max={100} onChange={(next) => set({ count: next })} />
        <Bars
          color="gold"
          bars={WAYS.map(({ value, label }) => ({
            label,
            value: pairs[value].length,
            text: formatNumber(pairs[value].length),
          }))}
        />
        <Choice label="Test" value={way} options={WAYS} onChange={(next) => set({ way: next })} />
      </>
    );
  },
});
