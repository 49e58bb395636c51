import * as v from 'valibot';
import { tileAt } from '../../lib/maps/internal.ts';
import { largestRegion } from '../../lib/pathfinding/internal.ts';
import { createRandom, randomBelow } from '../../lib/random/index.ts';
import { Readout, Readouts } from '../kit/controls/Readout.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { countOf } from '../kit/format.ts';
import { Dots, Strands } from './art/game-marks.tsx';
import { cornersOf } from './art/marks.tsx';
import { GOAL_MARK, TileHandle, TileName } from './art/TileHandle.tsx';
import { MapCanvas } from './editor/MapCanvas.tsx';
import { dryShod, finderOn } from './world/finders.ts';
import { landscape } from './world/landscape.ts';
import { tileWithin } from './world/scene.ts';

const COUNTRY = landscape(320, 180);
export const SCOUTS = 200;

const finder = finderOn(COUNTRY, { method: 'jump', cost: dryShod });
const mainland = largestRegion(finder.rules);
const random = createRandom(5);
const scouts = Array.from({ length: SCOUTS }, () => tileAt(COUNTRY, mainland[randomBelow(random, mainland.length)]));

export default defineFigure({
  id: 'many-routes',
  version: 1,
  title: 'Two hundred searches at every move',
  description:
    'Scouts are scattered over a country of 320 by 180 tiles. Move the goal, and each of them searches ' +
    'afresh for its own shortest way round the lakes and ridges.',
  wide: true,
  schema: v.object({ goal: tileWithin(COUNTRY) }),
  initial: { goal: { x: 176, y: 84 } },
  View({ state: { goal }, set }) {
    // The goal may be out in a lake. The scouts share a shore, so one of them finds the place for all.
    const meeting = finder.findNearest(scouts[0], goal).path.at(-1) ?? goal;
    const routes = scouts.map((scout) => cornersOf(finder.find(scout, meeting)?.path ?? []));
    const marks = (
      <>
        <Strands lines={routes} color="violet" />
        <Dots tiles={scouts} color="violet" size={1.9} />
      </>
    );
    return (
      <>
        <MapCanvas map={COUNTRY} label="The country" marks={marks}>
          <TileName map={COUNTRY} tile={goal} color="red">
            goal
          </TileName>
          <TileHandle map={COUNTRY} name="Goal" tile={goal} color="red" anywhere onMove={(tile) => set({ goal: tile })}>
            {GOAL_MARK}
          </TileHandle>
        </MapCanvas>
        <Readouts>
          <Readout label="Searches" color="violet" glyph="line">
            {SCOUTS}
          </Readout>
          <Readout label="Map">{countOf(COUNTRY.tiles.length, 'tile')}</Readout>
        </Readouts>
      </>
    );
  },
});
