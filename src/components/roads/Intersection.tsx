import { useMemo } from 'preact/hooks';
import * as v from 'valibot';
import { stepFrom } from '../../lib/curves/internal.ts';
import { connectionPoints, laneGraph, type Network } from '../../lib/roads/index.ts';
import { armsOf, LANE_WIDTH } from '../../lib/roads/internal.ts';
import { Line } from '../curves/art/marks.tsx';
import { Choice } from '../kit/controls/Choice.tsx';
import { Readout, Readouts } from '../kit/controls/Readout.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { formatNumber } from '../kit/format.ts';
import { Label } from '../kit/stage/Label.tsx';
import { integerFrom } from '../kit/state/fields.ts';
import { LaneSliders, Port } from './art/marks.tsx';
import { RoadMap } from './art/RoadMap.tsx';
import { anchor } from './world/networks.ts';

const VIEW = { x: -39, y: -28, width: 78, height: 56 };
const ARMS = ['East', 'South', 'West', 'North'];

export const armsWith = (...counts: number[]): { in: number; out: number }[] =>
  ARMS.map((_, arm) => ({ in: counts[2 * arm], out: counts[2 * arm + 1] }));

export default defineFigure({
  id: 'intersection',
  version: 1,
  title: 'An intersection from its lane counts',
  description:
    'A crossing or a T-junction with its stop lines, turn arrows and dividers. Choose an arm and set its lanes in ' +
    'and out. The junction grows only as much as it must, and the turns from that arm are drawn.',
  schema: v.object({
    kind: v.picklist(['crossing', 'tee']),
    arm: integerFrom(0, 3),
    arms: v.pipe(v.array(v.object({ in: integerFrom(1, 4), out: integerFrom(1, 4) })), v.length(4)),
  }),
  initial: { kind: 'crossing' as const, arm: 1, arms: armsWith(2, 2, 3, 1, 2, 2, 1, 1) },
  View({ state: { kind, arms, arm: wanted }, set }) {
    const count = kind === 'tee' ? 3 : 4;
    const arm = Math.min(wanted, count - 1);
    const network = useMemo(
      (): Network => ({ anchors: [{ ...anchor(0, kind, 0, 0), arms: arms.slice(0, count) }], roads: [] }),
      [kind, arms],
    );
    const [junction] = network.anchors;
    const ports = connectionPoints(junction);
    const turns = laneGraph(network).filter((link) => link.kind === 'turn');
    const [east, south, west, north] = armsOf(junction).map(({ mouth }) => mouth);
    const back = north ?? LANE_WIDTH * Math.max(arms[0].in, arms[2].out);
    const pins = (
      <>
        {ports.map((port, index) => (
          <Port key={index} at={port} />
        ))}
        <Label
          at={arm % 2 ? stepFrom(ports[arm], -2, arms[arm].out * LANE_WIDTH + 7) : stepFrom(ports[arm], 6.5)}
          color="violet"
          anchor="middle"
        >
          {ARMS[arm]}
        </Label>
      </>
    );
    return (
      <>
        <RoadMap network={network} view={VIEW} label="The intersection" pins={pins}>
          <g class="on-asphalt">
            <Line path={turns.flatMap(({ from, path }) => (from.startsWith(`0.${arm}.`) ? path : []))} color="orange" />
          </g>
        </RoadMap>
        <Readouts>
          <Readout label="Inside the stop lines">
            {formatNumber(east + west, 1)} × {formatNumber(south + back, 1)} m
          </Readout>
          <Readout label="Ways through" color="orange" glyph="line">
            {turns.length}
          </Readout>
        </Readouts>
        <LaneSliders lanes={arms[arm]} onChange={(lanes) => set({ arms: arms.with(arm, lanes) })} />
        <Choice
          label="Arm"
          value={arm}
          options={ARMS.slice(0, count).map((label, value) => ({ value, label }))}
          onChange={(next) => set({ arm: next })}
        />
        <Choice
          label="Kind"
          value={kind}
          options={[
            { value: 'crossing', label: 'Crossing' },
            { value: 'tee', label: 'T-junction' },
          ]}
          onChange={(next) => set({ kind: next })}
        />
      </>
    );
  },
});
