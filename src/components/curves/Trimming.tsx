import * as v from 'valibot';
import { offset, trimmedOffset } from '../../lib/curves/index.ts';
import { defineFigure } from '../kit/define-figure.tsx';
import { CurveStage } from './art/CurveStage.tsx';
import { Line, pathText } from './art/marks.tsx';
import { DISTANCE, DistanceSlider } from './art/OffsetSliders.tsx';
import { curveOf, curveWith } from './curve-state.ts';

export default defineFigure({
  id: 'trimming',
  version: 1,
  title: 'Trimming the swallowtail',
  description:
    'A shaded band holds every point that is nearer to a curve than the offset’s distance. The part of the offset ' +
    'inside the band is dashed and thrown away, and the rest is kept.',
  schema: v.object({ curve: curveWith(4), distance: DISTANCE }),
  initial: { curve: curveOf(90, 75, 560, 155, 560, 205, 90, 285), distance: 60 },
  View: ({ state: { curve, distance }, set }) => (
    <>
      <CurveStage curve={curve} set={set} label="An offset, trimmed">
        <path class="curve-band" d={pathText([curve])} stroke="var(--violet)" stroke-width={2 * Math.abs(distance)} />
        <Line path={offset(curve, distance)} color="red" look="dashed" />
        <Line path={trimmedOffset(curve, distance).flat()} color="teal" />
      </CurveStage>
      <DistanceSlider distance={distance} set={set} />
    </>
  ),
});
