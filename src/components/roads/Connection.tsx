import { useMemo } from 'preact/hooks';
import * as v from 'valibot';
import { stepFrom } from '../../lib/curves/internal.ts';
import { clamp, wrapAngle } from '../../lib/geometry/index.ts';
import { connectionPoints, roadShapes, type Network } from '../../lib/roads/index.ts';
import { armsOf, lanePose } from '../../lib/roads/internal.ts';
import { defineFigure } from '../kit/define-figure.tsx';
import { Arrow } from '../kit/stage/Arrow.tsx';
import { Handle } from '../kit/stage/Handle.tsx';
import { Label } from '../kit/stage/Label.tsx';
import { integerFrom, numberFrom } from '../kit/state/fields.ts';
import { LaneSliders, Port, PORT_SHAPE } from './art/marks.tsx';
import { RoadMap } from './art/RoadMap.tsx';
import { anchor } from './world/networks.ts';

const VIEW = { width: 110, height: 62 };
const MARGIN = 8;
const POINTER = 15;
const FIXED = anchor(1, 'stop', 102, 16, 180);
const [{ reach }] = armsOf(FIXED);

export default defineFigure({
  id: 'connection-point',
  version: 1,
  title: 'A connection point',
  description:
    'A road between two truck stops. Move one stop’s connection point, turn it, and set its lanes in and out. The ' +
    'road tapers to match, and turns red if it bends too tightly for its width.',
  schema: v.object({
    x: numberFrom(MARGIN, VIEW.width - MARGIN),
    y: numberFrom(MARGIN, VIEW.height - MARGIN),
    heading: numberFrom(-4, 4),
    lanes: v.object({ in: integerFrom(1, 4), out: integerFrom(1, 4) }),
  }),
  initial: { x: 22, y: 40, heading: 0.1, lanes: { in: 1, out: 3 } },
  View({ state, set }) {
    const network = useMemo((): Network => {
      const moved = { ...FIXED, id: 0, ...stepFrom(state, -reach), heading: state.heading, arms: [state.lanes] };
      return { anchors: [moved, FIXED], roads: [{ id: 0, from: { anchor: 0, arm: 0 }, to: { anchor: 1, arm: 0 } }] };
    }, [state]);
    const [{ tight }] = roadShapes(network).roads;
    const [arm] = armsOf(network.anchors[0]);
    const flows = (['in', 'out'] as const).flatMap((way) =>
      Array.from({ length: arm[way] }, (_, lane) => lanePose(arm, way, lane, reach)),
    );
    const ahead = stepFrom(state, POINTER);
    const pins = (
      <>
        <Port at={connectionPoints(FIXED)[0]} />
        {tight && (
          <Label at={{ x: clamp(tight.x, 5, VIEW.width - 5), y: clamp(tight.y, 8, VIEW.height) }} dy={-14} color="red">
            too tight
          </Label>
        )}
        <Handle
          name="Connection point"
          at={state}
          color="violet"
          onMove={({ x, y }) =>
            set({ x: clamp(x, MARGIN, VIEW.width - MARGIN), y: clamp(y, MARGIN, VIEW.height - MARGIN) })
          }
        >
          <path class="roads-port" d={PORT_SHAPE} transform="scale(1.4)" />
        </Handle>
        <Handle
          name="Its heading"
          at={ahead}
          color="violet"
          onMove={({ x, y }) => set({ heading: wrapAngle(Math.atan2(y - state.y, x - state.x)) })}
        >
          <circle class="handle-dot curve-hollow" r={7} />
        </Handle>
      </>
    );
    return (
      <>
        <RoadMap network={network} view={VIEW} label="A road between two connection points" pins={pins}>
          <g class="on-asphalt">
            <Arrow from={state} to={stepFrom(state, POINTER - 2)} head={1.4} color="violet" />
            {flows.map((pose) => (
              <Arrow from={stepFrom(pose, -2.5)} to={stepFrom(pose, 2.5)} head={1.2} color="teal" />
            ))}
          </g>
        </RoadMap>
        <LaneSliders lanes={state.lanes} onChange={(lanes) => set({ lanes })} />
      </>
    );
  },
});
