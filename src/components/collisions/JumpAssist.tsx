import * as v from 'valibot';
import { Slider } from '../kit/controls/Slider.tsx';
import { defineFigure, type ViewProps } from '../kit/define-figure.tsx';
import { formatNumber } from '../kit/format.ts';
import { Band, Curve, Dot } from '../kit/plot/live-marks.tsx';
import { Label } from '../kit/stage/Label.tsx';
import { numberFrom } from '../kit/state/fields.ts';
import { fromSide, SideView } from './art/SideView.tsx';
import { ASSIST, PIT, RUNNING, runThrough, type JumpWindow } from './world/corridor.ts';

export default defineFigure({
  id: 'jump-assist',
  version: 1,
  title: 'The jump that waits for the edge',
  description:
    'The same run at a pit, twice, with a slider for where the jump key goes down. Without the assist only a last-moment ' +
    'press clears it. With the assist an early press is held until the edge. A band marks the presses that work.',
  schema: v.object({ at: numberFrom(1.5, 4.6) }),
  initial: { at: 3 },
  View: ({ state: { at }, set, data }: ViewProps<{ at: number }, JumpWindow[]>) => (
    <>
      {[0, ASSIST].map((jumpAssist, row) => {
        const bodies = runThrough(PIT, at, { jumpAssist });
        const [from, to] = [data[row].from, data[row].to].map((x) => fromSide({ x, z: 0 }));
        return (
          <SideView
            spans={PIT}
            bodies={bodies}
            top={2.4}
            color={bodies[bodies.length - 1].position.z < 0 ? 'red' : 'teal'}
          >
            <Label at={{ x: 0, y: -19 }}>Assist {jumpAssist ? 'on' : 'off'}</Label>
            <Band from={from} to={{ x: to.x, y: 9 }} color="teal" />
            <Curve points={[from, to].map(({ x }) => ({ x, y: 8.5 }))} color="teal" />
            <Label at={{ x: from.x, y: 5.5 }} dx={-5} anchor="end" color="teal" class="bare">
              {formatNumber((1000 * (data[row].to - data[row].from)) / RUNNING)} ms
            </Label>
            <Dot at={fromSide({ x: at, z: 0 })} color="violet" />
          </SideView>
        );
      })}
      <Slider
        label="Press jump at"
        color="violet"
        value={at}
        min={1.5}
        max={4.6}
        step={0.05}
        text={formatNumber(at, 2)}
        onChange={(next) => set({ at: next })}
      />
    </>
  ),
});
