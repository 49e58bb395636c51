import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import * as v from 'valibot';
import type { Vec2 } from '../../../lib/geometry/index.ts';
import { createRandom } from '../../../lib/random/index.ts';
import type { Wrench } from '../../../lib/thrusters/index.ts';
import { dropAxis, sampleThrottles } from '../../../lib/thrusters/internal.ts';
import { Choice } from '../../kit/controls/Choice.tsx';
import { Slider } from '../../kit/controls/Slider.tsx';
import { defineFigure } from '../../kit/define-figure.tsx';
import { formatNumber } from '../../kit/format.ts';
import { Drawing } from '../../kit/stage/Stage.tsx';
import { integerFrom } from '../../kit/state/fields.ts';
import { Specks } from '../art/marks.tsx';
import { PlaneStage } from '../art/PlaneStage.tsx';
import { TRAINER } from '../world/ships.ts';

const MOST = 3000;
const BATCH = 200;
const TITLES = ['Forward, turn', 'Turn, slide', 'Forward, slide'];
const PICKS = [
  { value: 'even', label: 'Even' },
  { value: 'biased', label: 'Mostly 0 or 1' },
] as const;

type BatchProps = { all: readonly { wrench: Wrench }[]; from: number; to: number; place: (wrench: Wrench) => Vec2 };

/** The slider draws only the batches that it adds to. */
function Batch({ all, from, to, place }: BatchProps): JSX.Element {
  return useMemo(
    () => <Specks points={all.slice(from, to).map(({ wrench }) => place(wrench))} color="teal" size={2} />,
    [all, from, to],
  );
}

export default defineFigure({
  id: 'cloud',
  version: 1,
  title: 'A cloud of random throttles, from three sides',
  description:
    'Each dot is what the yellow ship does for one random set of throttles, seen along each of the three axes. With ' +
    'more dots, and with throttles pushed toward 0 and 1, straight edges appear.',
  schema: v.object({ count: integerFrom(50, MOST), picks: v.picklist(['even', 'biased']) }),
  initial: { count: 700, picks: 'even' },
  View({ state: { count, picks }, set }) {
    const all = useMemo(() => sampleThrottles(TRAINER.thrusters, MOST, createRandom(1), picks === 'biased'), [picks]);
    const firsts = Array.from({ length: Math.ceil(count / BATCH) }, (_, batch) => batch * BATCH);
    return (
      <>
        <div class="panels abreast apart">
          {([2, 0, 1] as const).map((axis) => (
            <div>
              <p class="panel-title">{TITLES[axis]}</p>
              <PlaneStage axis={axis} aspect={0.72} widen={axis === 0 ? 1.3 : 2.2}>
                {({ place }) => (
                  <Drawing>
                    {firsts.map((from) => (
                      <Batch
                        all={all}
                        from={from}
                        to={Math.min(count, from + BATCH)}
                        place={(wrench) => place(dropAxis(wrench, axis))}
                      />
                    ))}
                  </Drawing>
                )}
              </PlaneStage>
            </div>
          ))}
        </div>
        <Slider
          label="Samples"
          color="teal"
          value={count}
          min={50}
          max={MOST}
          step={50}
          text={formatNumber(count)}
          onChange={(next) => set({ count: next })}
        />
        <Choice label="Throttles" value={picks} options={PICKS} onChange={(next) => set({ picks: next })} />
      </>
    );
  },
});
