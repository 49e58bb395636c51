import * as v from 'valibot';
import { tiedRoutes } from '../../lib/pathfinding/internal.ts';
import { Readout, Readouts } from '../kit/controls/Readout.tsx';
import { Slider } from '../kit/controls/Slider.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { formatNumber } from '../kit/format.ts';
import { numberFrom } from '../kit/state/fields.ts';
import { CostReadout, Strands } from './art/game-marks.tsx';
import { Ends } from './art/TileHandle.tsx';
import { MapCanvas } from './editor/MapCanvas.tsx';
import { finderOn } from './world/finders.ts';
import { LAWN } from './world/game-scenes.ts';
import { journeyOn } from './world/scene.ts';

const finder = finderOn(LAWN);

export default defineFigure({
  id: 'tied-routes',
  version: 1,
  title: 'Many routes with one cost',
  description:
    'A mesh shows every cheapest route across a lawn. Move the start and the goal to change how many there ' +
    'are, and use the slider to go through them.',
  schema: v.object({ ...journeyOn(LAWN), share: numberFrom(0, 1) }),
  initial: { start: { x: 2, y: 9 }, goal: { x: 21, y: 2 }, share: 0.4 },
  View({ state, set }) {
    const ties = tiedRoutes(finder.rules, state.start, state.goal);
    const cost = finder.find(state.start, state.goal)?.cost ?? 0;
    const route = { path: ties.routeAt(state.share), cost };
    return (
      <>
        <MapCanvas
          map={LAWN}
          label="The lawn"
          found={{ route }}
          marks={<Strands lines={ties.steps} color="violet" faint />}
        >
          <Ends map={LAWN} journey={state} onMove={set} />
        </MapCanvas>
        <Readouts>
          <CostReadout cost={cost} />
          <Readout label="Routes with that cost">{formatNumber(ties.count)}</Readout>
        </Readouts>
        <Slider
          label="Route"
          color="violet"
          value={state.share}
          min={0}
          max={1}
          step={0.005}
          text={`number ${formatNumber(1 + Math.round(state.share * (ties.count - 1)))}`}
          onChange={(share) => set({ share })}
        />
      </>
    );
  },
});
