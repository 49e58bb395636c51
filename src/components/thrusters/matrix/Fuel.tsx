import * as v from 'valibot';
import { Slider } from '../../kit/controls/Slider.tsx';
import { defineFigure } from '../../kit/define-figure.tsx';
import { formatNumber } from '../../kit/format.ts';
import { Term } from '../../kit/prose/Term.tsx';
import { integerFrom } from '../../kit/state/fields.ts';
import { ShipStage } from '../art/ShipStage.tsx';
import { burnsFor, CANTED } from '../world/fuel.ts';

export default defineFigure({
  id: 'fuel',
  version: 1,
  title: 'Half throttle is not half of full throttle',
  description:
    'Two copies of a ship give the same forward force. One scales all its full throttles down, and burns fuel in ' +
    'two engines that mostly fight each other. The other solves again, and uses only its straight engine while it can.',
  schema: v.object({ percent: integerFrom(0, 100) }),
  initial: { percent: 45 },
  View({ state: { percent }, set }) {
    const { scaled, solved } = burnsFor(percent / 100);
    return (
      <>
        <div class="panels abreast">
          {Object.entries({ 'Scaled down': scaled, 'Solved again': solved }).map(([title, { throttles, fuel }]) => (
            <div>
              <p class="panel-title" role="status">
                {title}: <Term color="orange">fuel {formatNumber(fuel, 1)}</Term>
              </p>
              <ShipStage ship={CANTED} throttles={throttles} extent={[2.6, 2.1]} />
            </div>
          ))}
        </div>
        <Slider
          label="Forward force"
          color="blue"
          value={percent}
          min={0}
          max={100}
          text={`${percent}% of full`}
          onChange={(next) => set({ percent: next })}
        />
      </>
    );
  },
});
