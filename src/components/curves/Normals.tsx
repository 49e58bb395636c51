import * as v from 'valibot';
import { offset, pointAt, tangentAt } from '../../lib/curves/index.ts';
import { Slider } from '../kit/controls/Slider.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { integerFrom } from '../kit/state/fields.ts';
import { CurveStage } from './art/CurveStage.tsx';
import { Dots, Line } from './art/marks.tsx';
import { DISTANCE, DistanceSlider } from './art/OffsetSliders.tsx';
import { curveOf, curveWith, shares } from './curve-state.ts';

export default defineFigure({
  id: 'normals',
  version: 1,
  title: 'Normals trace the offset',
  description:
    'Short lines of one length stand square to a curve, and their tips trace a second curve beside it. ' +
    'Sliders set their length and their number.',
  schema: v.object({ curve: curveWith(4), distance: DISTANCE, count: integerFrom(3, 80) }),
  initial: { curve: curveOf(60, 250, 200, 30, 400, 330, 580, 90), distance: 55, count: 18 },
  View({ state: { curve, distance, count }, set }) {
    const normals = shares(count - 1).map((t) => {
      const [foot, ahead] = [pointAt(curve, t), tangentAt(curve, t) ?? { x: 0, y: 0 }];
      return [foot, { x: foot.x - distance * ahead.y, y: foot.y + distance * ahead.x }];
    });
    return (
      <>
        <CurveStage curve={curve} set={set} label="A curve and its normals">
          <Line path={offset(curve, distance)} color="teal" look="broad" />
          <Line path={normals} color="teal" look="thin" />
          <Dots points={normals.map(([, tip]) => tip)} color="teal" small />
        </CurveStage>
        <div class="sliders">
          <DistanceSlider distance={distance} set={set} />
          <Slider label="Normals" value={count} min={3} max={80} onChange={(next) => set({ count: next })} />
        </div>
      </>
    );
  },
});
