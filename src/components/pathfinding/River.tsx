import * as v from 'valibot';
import { terrainAt } from '../../lib/maps/internal.ts';
import { createGridSearch } from '../../lib/pathfinding/internal.ts';
import { Readout, Readouts } from '../kit/controls/Readout.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { Drawing, Stage } from '../kit/stage/Stage.tsx';
import { RouteLine } from './art/marks.tsx';
import { Terrain } from './art/Terrain.tsx';
import { Ends } from './art/TileHandle.tsx';
import { Walker } from './art/Walker.tsx';
import { journeyOn, type Journey } from './world/scene.ts';
import { VALLEY } from './world/scenes.ts';
import { COSTS, formatCost, rulesFor, withCosts } from './world/terrain.ts';

const [anyWay, noBridge, noWading] = [
  COSTS,
  withCosts(['grass', 'bridge', null], ['water', 'bridge', null]),
  withCosts(['grass', 'water', null], ['bridge', 'water', null]),
].map((table) => createGridSearch(rulesFor(VALLEY, table)));

const initial: Journey = { start: { x: 7, y: 10 }, goal: { x: 26, y: 11 } };

export default defineFigure({
  id: 'river',
  version: 1,
  title: 'River, bridge and fire',
  description:
    'A valley with a river, one bridge near the top and a patch of fire. Move the start and the goal. Near the ' +
    'bridge the cheapest route crosses it; far downstream the route wades instead. It goes round the fire.',
  wide: true,
  autoplay: true,
  schema: v.object(journeyOn(VALLEY)),
  initial,
  View({ state, set }) {
    const route = anyWay.find(state.start, state.goal);
    const entered = route?.path.slice(1).map((tile) => terrainAt(VALLEY, tile)) ?? [];
    const [bridges, wades] = [entered.includes('bridge'), entered.includes('water')];
    const other = (bridges ? noBridge : noWading).find(state.start, state.goal);
    const chosen = bridges ? 'By the bridge' : wades ? 'Wading' : 'Over land';
    return (
      <>
        <Stage view={VALLEY} label="The valley">
          <Drawing>
            <Terrain map={VALLEY} />
            {(bridges || wades) && <RouteLine tiles={other?.path} color="muted" look="dots" />}
            <RouteLine tiles={route?.path} />
          </Drawing>
          <Walker map={VALLEY} path={route?.path ?? []} />
          <Ends map={VALLEY} journey={state} onMove={set} />
        </Stage>
        <Readouts>
          <Readout label={`${chosen} costs`} color="violet" glyph="line">
            {formatCost(route?.cost)}
          </Readout>
          <Readout label={bridges ? 'Wading would cost' : 'Staying dry would cost'} color="muted" glyph="dots">
            {bridges || wades ? formatCost(other?.cost) : 'the same'}
          </Readout>
        </Readouts>
      </>
    );
  },
});
