import * as v from 'valibot';
import { clamp } from '../../lib/geometry/index.ts';
import { Choice } from '../kit/controls/Choice.tsx';
import { Readout, Readouts } from '../kit/controls/Readout.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { Handle } from '../kit/stage/Handle.tsx';
import { Drawing, Stage } from '../kit/stage/Stage.tsx';
import { numberFrom } from '../kit/state/fields.ts';
import { Outline, PixelGrid } from './art/Screen.tsx';
import { END_COLUMNS, GRID, ownersOf, pairOf, type Owner, type Rule } from './world/shared-edge.ts';

type State = { top: number; bottom: number; rule: Rule };

const OPTIONS = [
  { value: 'both', label: 'Both' },
  { value: 'neither', label: 'Neither' },
  { value: 'top-left', label: 'Top-left rule' },
] as const;
const COLUMN = numberFrom(END_COLUMNS.least, END_COLUMNS.most);

export default defineFigure<State>({
  id: 'shared-edge',
  version: 1,
  title: 'Who owns an edge',
  description:
    'Two triangles share an edge that runs through pixel centres. Move its ends, and choose who draws those ' +
    'pixels. Both gives pixels drawn twice, neither gives gaps, and the top-left rule gives no faults.',
  schema: v.object({ top: COLUMN, bottom: COLUMN, rule: v.picklist(['both', 'neither', 'top-left']) }),
  initial: { top: 14.5, bottom: 5.5, rule: 'both' },
  View({ state, set }) {
    const pair = pairOf(state.top, state.bottom);
    const owners = ownersOf(pair, state.rule);
    const cells = (wanted: Owner, shape: string): string =>
      owners
        .map((owner, at) => (owner === wanted ? `M${at % GRID.width} ${Math.floor(at / GRID.width)}${shape}` : ''))
        .join('');
    const count = (wanted: Owner): number => owners.filter((owner) => owner === wanted).length;
    const square = 'h1v1h-1Z';
    return (
      <>
        <Stage view={GRID} label="Two triangles on a grid of pixels">
          <PixelGrid size={GRID} />
          <Drawing>
            <path d={cells('first', square)} fill="var(--teal)" opacity={0.35} />
            <path d={cells('second', square)} fill="var(--blue)" opacity={0.55} />
            <path d={cells('both', square)} fill="var(--orange)" />
            <path class="curve" d={cells('gap', 'm.1 .1h.8v.8h-.8Z')} stroke="var(--orange)" />
            <path
              d={owners.map((_, at) => `M${(at % GRID.width) + 0.5} ${Math.floor(at / GRID.width) + 0.5}h0`).join('')}
              stroke="var(--muted)"
              stroke-width={0.13}
              stroke-linecap="round"
            />
          </Drawing>
          <Outline loops={pair} />
          {(['top', 'bottom'] as const).map((end, k) => (
            <Handle
              name={`The ${end} of the shared edge`}
              at={pair[0][k]}
              color="violet"
              step={1}
              onMove={({ x }) => set({ [end]: clamp(Math.floor(x) + 0.5, END_COLUMNS.least, END_COLUMNS.most) })}
            />
          ))}
        </Stage>
        <Readouts>
          <Readout label="Drawn twice" color={count('both') ? 'orange' : 'ink'}>
            {count('both')}
          </Readout>
          <Readout label="Gaps" color={count('gap') ? 'orange' : 'ink'}>
            {count('gap')}
          </Readout>
        </Readouts>
        <Choice
          label="Who draws a pixel on the edge"
          value={state.rule}
          options={OPTIONS}
          onChange={(rule) => set({ rule })}
        />
      </>
    );
  },
});
