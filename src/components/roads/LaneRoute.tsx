import { useMemo } from 'preact/hooks';
import * as v from 'valibot';
import { findRoute, laneGraph } from '../../lib/roads/index.ts';
import { Line } from '../curves/art/marks.tsx';
import { Choice } from '../kit/controls/Choice.tsx';
import { Readout, Readouts } from '../kit/controls/Readout.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { formatNumber } from '../kit/format.ts';
import { integerFrom } from '../kit/state/fields.ts';
import { RoadMap, stopName } from './art/RoadMap.tsx';
import { HIGH_STREET, SOUTH_ROAD, TOWN, TOWN_VIEW, withClosed } from './world/networks.ts';

const STOPS = TOWN.anchors.filter(({ kind }) => kind === 'stop').map(({ id }) => ({ value: id, label: stopName(id) }));
const CLOSURES = [
  { label: 'Nothing', roads: [] },
  { label: 'High street', roads: [HIGH_STREET] },
  { label: 'That and the south road', roads: [HIGH_STREET, SOUTH_ROAD] },
];

export default defineFigure({
  id: 'route',
  version: 1,
  title: 'A route through the lanes',
  description:
    'The quickest route between two truck stops, drawn lane by lane with its turns and lane changes. Choose the ' +
    'stops, and close roads to make it go round.',
  wide: true,
  schema: v.object({ from: integerFrom(0, 4), to: integerFrom(0, 4), closure: integerFrom(0, 2) }),
  initial: { from: 2, to: 1, closure: 0 },
  View({ state: { from, to, closure }, set }) {
    const network = useMemo(() => withClosed(TOWN, CLOSURES[closure].roads), [closure]);
    const links = useMemo(() => laneGraph(network), [network]);
    const route = findRoute(links, from, to);
    const used = route?.links.map((link) => links[link]) ?? [];
    return (
      <>
        <RoadMap network={network} view={TOWN_VIEW} label="A route through the town">
          <g class="on-asphalt roads-route">
            <Line path={used.flatMap(({ path }) => path)} color="blue" />
            <Line path={used.flatMap(({ kind, path }) => (kind === 'lane' ? [] : path))} color="orange" />
          </g>
        </RoadMap>
        <Readouts>
          <Readout label="Driving time" color="blue" glyph="line">
            {route ? `${formatNumber(route.seconds, 1)} s` : 'no route'}
          </Readout>
          <Readout label="Changes of lane" color="orange">
            {used.filter(({ kind }) => kind === 'change').length}
          </Readout>
        </Readouts>
        <div class="panels">
          <Choice label="From" value={from} options={STOPS} onChange={(next) => set({ from: next })} />
          <Choice label="To" value={to} options={STOPS} onChange={(next) => set({ to: next })} />
        </div>
        <Choice
          label="Closed"
          value={closure}
          options={CLOSURES.map(({ label }, value) => ({ value, label }))}
          onChange={(next) => set({ closure: next })}
        />
      </>
    );
  },
});
