import * as v from 'valibot';
import { Slider } from '../kit/controls/Slider.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { formatNumber } from '../kit/format.ts';
import { Dot } from '../kit/plot/live-marks.tsx';
import { Label } from '../kit/stage/Label.tsx';
import { numberFrom } from '../kit/state/fields.ts';
import { fromSide, SideView } from './art/SideView.tsx';
import { ASSIST, PIT, runThrough } from './world/corridor.ts';

export default defineFigure({
  id: 'jump-assist',
  version: 1,
  title: 'The jump that waits for the edge',
  description:
    'The same run at a pit, twice, with a slider for where the jump key goes down. Without the assist only a last-moment ' +
    'press clears it. With the assist an early press is held until the edge.',
  schema: v.object({ at: numberFrom(1.5, 4.6) }),
  initial: { at: 3 },
  View: ({ state: { at }, set }) => (
    <>
      {Object.entries({ 'Assist off': 0, 'Assist on': ASSIST }).map(([title, jumpAssist]) => {
        const bodies = runThrough(PIT, at, { jumpAssist });
        const press = fromSide({ x: at, z: 0 });
        return (
          <SideView
            spans={PIT}
            bodies={bodies}
            top={2.2}
            color={bodies[bodies.length - 1].position.z < 0 ? 'red' : 'teal'}
          >
            <Label at={{ x: 0, y: -17 }}>{title}</Label>
            <Dot at={press} color="violet" />
            <Label at={press} dy={14} color="violet">
              press
            </Label>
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
