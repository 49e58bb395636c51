import * as v from 'valibot';
import { arcToCubics, offset, toArcs, toQuadratics } from '../../lib/curves/index.ts';
import { Bars } from '../kit/controls/Bars.tsx';
import { Choice } from '../kit/controls/Choice.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { CurveStage } from './art/CurveStage.tsx';
import { Dots, Line } from './art/marks.tsx';
import { TOLERANCES, ToleranceSlider } from './art/OffsetSliders.tsx';
import { curveOf, curveWith } from './curve-state.ts';

const DISTANCE = 40;
const KINDS = ['Cubics', 'Quadratics', 'Arcs'] as const;

export default defineFigure({
  id: 'arcs-against-beziers',
  version: 1,
  title: 'Cubics, quadratics or arcs',
  description:
    'One offset, drawn to the same tolerance in cubics, quadratics or circular arcs. Bars count the pieces that ' +
    'each needs, and a slider sets the tolerance.',
  schema: v.object({ curve: curveWith(4), tolerance: v.picklist(TOLERANCES), kind: v.picklist(KINDS) }),
  initial: { curve: curveOf(60, 240, 200, 25, 400, 315, 570, 70), tolerance: 0.1, kind: 'Arcs' as const },
  View({ state: { curve, tolerance, kind }, set }) {
    // Two steps share the tolerance. The first gets less, since a finer cubic costs so little.
    const fine = offset(curve, DISTANCE, { tolerance: 0.25 * tolerance });
    const rest = { tolerance: 0.75 * tolerance };
    const pieces = {
      Cubics: offset(curve, DISTANCE, { tolerance }),
      Quadratics: fine.flatMap((cubic) => toQuadratics(cubic, rest)),
      Arcs: fine.flatMap((cubic) => toArcs(cubic, rest)),
    };
    const shown = kind === 'Arcs' ? pieces.Arcs.map((arc) => arcToCubics(arc)) : pieces[kind].map((piece) => [piece]);
    return (
      <>
        <CurveStage curve={curve} set={set} label="An offset in one kind of piece">
          <Line path={shown.flat()} color="orange" />
          <Dots points={[...shown.map(([[first]]) => first), ...(fine.at(-1)?.slice(-1) ?? [])]} color="orange" small />
        </CurveStage>
        <Bars
          color="orange"
          bars={KINDS.map((label) => ({ label, value: pieces[label].length, text: String(pieces[label].length) }))}
        />
        <Choice
          label="Show"
          value={kind}
          options={KINDS.map((value) => ({ value, label: value }))}
          onChange={(next) => set({ kind: next })}
        />
        <ToleranceSlider tolerance={tolerance} set={set} />
      </>
    );
  },
});
