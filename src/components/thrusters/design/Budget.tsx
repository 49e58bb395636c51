import * as v from 'valibot';
import { shipBody } from '../../../lib/thrusters/index.ts';
import { handlingOf } from '../../../lib/thrusters/internal.ts';
import { Slider } from '../../kit/controls/Slider.tsx';
import { defineFigure } from '../../kit/define-figure.tsx';
import { integerFrom } from '../../kit/state/fields.ts';
import { EnvelopePlot } from '../art/EnvelopePlot.tsx';
import { ShipStage } from '../art/ShipStage.tsx';
import { splitBudget } from '../world/budget.ts';

export default defineFigure({
  id: 'budget',
  version: 1,
  title: 'Sharing out a fixed power',
  description:
    'A slider moves a fixed total of force between a ship’s rear and front thrusters. Its envelope slides along ' +
    'the forward axis, and covers the target best somewhere between the two ends.',
  schema: v.object({ percent: integerFrom(35, 95) }),
  initial: { percent: 85 },
  View({ state: { percent }, set }) {
    const ship = splitBudget(percent / 100);
    return (
      <>
        <div class="panels">
          <ShipStage ship={ship} extent={[3.2, 2.75]} />
          <EnvelopePlot axis={0} slice={handlingOf(shipBody(ship)).slices[0]} height={290} />
        </div>
        <Slider
          label="Power in the rear pair"
          color="orange"
          value={percent}
          min={35}
          max={95}
          text={`${percent}%`}
          onChange={(next) => set({ percent: next })}
        />
      </>
    );
  },
});
