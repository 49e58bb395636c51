import * as v from 'valibot';
import { Readout, Readouts } from '../kit/controls/Readout.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { formatNumber } from '../kit/format.ts';
import { numberFrom } from '../kit/state/fields.ts';
import { SpanStage } from './art/SpanStage.tsx';
import { twinAccelerations, WIDEST } from './world/wingspan.ts';

export default defineFigure({
  id: 'wingtips',
  version: 1,
  title: 'Wingtips always win',
  description:
    'Drag a ship’s two engines apart, on supports that weigh nothing. Its turning acceleration grows in step with ' +
    'the distance, and its forward acceleration does not change at all.',
  schema: v.object({ span: numberFrom(0, WIDEST) }),
  initial: { span: 2.5 },
  View({ state: { span }, set }) {
    const { forward, turning } = twinAccelerations(span, 0);
    return (
      <>
        <SpanStage span={span} supportMass={0} onChange={(next) => set({ span: next })} />
        <Readouts>
          <Readout label="Forward" color="blue">
            {formatNumber(forward, 1)} m/s²
          </Readout>
          <Readout label="Turning" color="red">
            {formatNumber(turning, 1)} rad/s²
          </Readout>
        </Readouts>
      </>
    );
  },
});
