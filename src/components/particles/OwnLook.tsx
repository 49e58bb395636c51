import * as v from 'valibot';
import { Cell } from '../kit/cell/Cell.tsx';
import { useCell } from '../kit/cell/use-cell.ts';
import { Slider } from '../kit/controls/Slider.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { formatNumber } from '../kit/format.ts';
import { numberFrom } from '../kit/state/fields.ts';
import { LifeStrip } from './art/LifeStrip.tsx';
import { Night } from './art/Night.tsx';
import * as starter from './cells/look.cell.ts';
import source from './cells/look.cell.ts?cell';
import { drive } from './cells/look.driver.ts';

export default defineFigure({
  id: 'own-look',
  version: 1,
  title: 'Write a particle’s life',
  description:
    'A function to edit, which gives a particle’s size, alpha and colour at each age. The fire’s emitter wears it, ' +
    'beside one particle from birth to death. A slider sets how long they live.',
  wide: true,
  cell: source,
  autoplay: true,
  schema: v.object({ life: numberFrom(0.4, 2) }),
  initial: { life: 1.6 },
  View({ state, set }) {
    const { result, cell } = useCell({ source, starter, drive }, state);
    return (
      <Cell cell={cell}>
        <Night effect={result}>
          <LifeStrip emitter={result.emitters[0]} />
        </Night>
        <Slider
          label="Longest life"
          value={state.life}
          min={0.4}
          max={2}
          step={0.1}
          text={`${formatNumber(state.life, 1)} s`}
          onChange={(life) => set({ life })}
        />
      </Cell>
    );
  },
});
