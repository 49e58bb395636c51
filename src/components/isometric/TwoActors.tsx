import * as v from 'valibot';
import { createScene } from '../../lib/isometric/index.ts';
import { boxOf, originOrder } from '../../lib/isometric/internal.ts';
import { Slider } from '../kit/controls/Slider.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { formatNumber } from '../kit/format.ts';
import { numberFrom } from '../kit/state/fields.ts';
import { Block, Ground } from './art/blocks.tsx';
import { Robot, robotOutline } from './art/Robot.tsx';
import { RuleAndTruth } from './art/RuleAndTruth.tsx';
import { vec } from './art/screen.ts';

const FLOOR = boxOf([-1, -1, -0.1, 1, 1, 0]);
const empty = createScene([]);

export default defineFigure({
  id: 'two-actors',
  version: 1,
  title: 'Two actors at different heights',
  description:
    'Two robots of the same size, one behind the other, painted twice: by coordinate sum and by their shapes. Raise ' +
    'the far one on a lift. Above a height of 1 its sum is the greater, and the first way paints it in front.',
  schema: v.object({ lift: numberFrom(0, 2) }),
  initial: { lift: 1.5 },
  View({ state: { lift }, set }) {
    const actors = [vec(0.5, 0.5), vec(0, 0, lift)].map((position) => ({ position, radius: 0.3, height: 2 }));
    return (
      <>
        <RuleAndTruth
          view={{ x: -92, y: -138, width: 184, height: 178 }}
          rule="The sum"
          things={actors.map((actor, index) => ({
            sprite: <Robot actor={actor} tone={index ? 'violet' : 'teal'} />,
            outline: robotOutline(actor),
          }))}
          // The near robot goes last, so that it wins a tie.
          ruleSaysFront={originOrder([actors[1].position, actors[0].position])[1] === 0}
          truth={empty.place(actors)}
          backdrop={
            <>
              <Ground box={FLOOR} />
              <Block box={boxOf([-0.6, -0.6, 0, 0.25, 0.25, lift])} tone="stone" />
            </>
          }
        />
        <p class="hint">The far robot’s sum is {formatNumber(lift, 1)}, and the near one’s is 1.0</p>
        <Slider
          label="Lift"
          color="violet"
          value={lift}
          min={0}
          max={2}
          step={0.1}
          text={formatNumber(lift, 1)}
          onChange={(to) => set({ lift: to })}
        />
      </>
    );
  },
});
