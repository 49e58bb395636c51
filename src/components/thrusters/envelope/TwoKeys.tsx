import * as v from 'valibot';
import { createAllocator, envelope, type Wrench } from '../../../lib/thrusters/index.ts';
import { dropAxis, keyDirection, keyReach, sliceOf } from '../../../lib/thrusters/internal.ts';
import { Choice } from '../../kit/controls/Choice.tsx';
import { Readout, Readouts } from '../../kit/controls/Readout.tsx';
import { defineFigure } from '../../kit/define-figure.tsx';
import { formatNumber } from '../../kit/format.ts';
import { Arrow } from '../../kit/stage/Arrow.tsx';
import { Drawing } from '../../kit/stage/Stage.tsx';
import { Region, Specks } from '../art/marks.tsx';
import { PlaneStage } from '../art/PlaneStage.tsx';
import { ShipStage } from '../art/ShipStage.tsx';
import { design, pair } from '../world/ships.ts';

const SHIP = design('yellow', [...pair(0.7, -0.9, 0, 3), ...pair(0.8, 0.8, -1.5, -1)], 0);
const { thrusters } = SHIP;
const allocator = createAllocator(thrusters);
const reach = keyReach(allocator);
const slice = sliceOf(envelope(thrusters), 2);
const [[mostLeft], [, mostForward]] = reach;

const MEANINGS: Record<'diagonal' | 'shares' | 'forward', { label: string; direction: Wrench }> = {
  diagonal: { label: 'Equal forces', direction: [-1, 1, 0] },
  shares: { label: 'Equal shares', direction: keyDirection(reach, { forward: 1, right: -1 }) },
  forward: { label: 'Mostly forward', direction: keyDirection(reach, { forward: 1, right: -0.3 }) },
};
const NAMES = ['diagonal', 'shares', 'forward'] as const;

export default defineFigure<{ meaning: keyof typeof MEANINGS }>({
  id: 'two-keys',
  version: 1,
  title: 'What W and Q together should mean',
  description:
    'A ship’s slice of no torque, with an arrow for three meanings of W and Q held together. Equal forces ' +
    'lose most of the forward thrust. Equal shares give each key the same fraction of its own best.',
  schema: v.object({ meaning: v.picklist(NAMES) }),
  initial: { meaning: 'diagonal' },
  View({ state: { meaning }, set }) {
    const far = (name: (typeof NAMES)[number]) =>
      allocator.allocate(MEANINGS[name].direction.map((part) => 99 * part) as [number, number, number]);
    const { achieved, throttles } = far(meaning);
    return (
      <>
        <div class="panels abreast">
          <PlaneStage axis={2} aspect={0.9} widen={0.39}>
            {({ place }) => (
              <Drawing>
                <Region points={slice.map(place)} color="teal" />
                <Specks points={NAMES.map((name) => place(dropAxis(far(name).achieved, 2)))} color="violet" size={7} />
                <Arrow from={{ x: 0, y: 0 }} to={place(dropAxis(achieved, 2))} head={4} color="violet" />
              </Drawing>
            )}
          </PlaneStage>
          <ShipStage ship={SHIP} throttles={throttles} extent={[2.25, 2.5]} />
        </div>
        <Readouts>
          <Readout label="Of W alone" color="blue">
            {formatNumber((100 * achieved[1]) / mostForward)}%
          </Readout>
          <Readout label="Of Q alone" color="blue">
            {formatNumber((-100 * achieved[0]) / mostLeft)}%
          </Readout>
        </Readouts>
        <Choice
          label="W + Q"
          value={meaning}
          options={NAMES.map((value) => ({ value, label: MEANINGS[value].label }))}
          onChange={(next) => set({ meaning: next })}
        />
      </>
    );
  },
});
