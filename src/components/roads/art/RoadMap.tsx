import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Bezier } from '../../../lib/curves/index.ts';
import { stepFrom } from '../../../lib/curves/internal.ts';
import {
  connectionPoints,
  type Anchor,
  type AnchorShape,
  type Network,
  type RoadShape,
} from '../../../lib/roads/index.ts';
import { LANE_WIDTH } from '../../../lib/roads/internal.ts';
import { pathText } from '../../curves/art/marks.tsx';
import { Label } from '../../kit/stage/Label.tsx';
import { Drawing, Stage, type View } from '../../kit/stage/Stage.tsx';
import { shapesOf } from '../world/shapes.ts';
import { placed, tintClass } from './Car.tsx';
import { Grass } from './Grass.tsx';

export const stopName = (id: number): string => String.fromCharCode(65 + (id % 26));

const isFar = ({ width }: View): boolean => width > 150;

const KINDS = ['edge', 'divider', 'turn-lane', 'centre', 'stop', 'arrow'];

type Texts = { outline: string; paint: string[] };
const written = new WeakMap<RoadShape | AnchorShape, Texts>();

function textsOf(shape: RoadShape | AnchorShape): Texts {
  const texts = written.get(shape) ?? {
    outline: `${pathText(shape.outline)}Z`,
    paint: KINDS.map((kind) => pathText(shape.markings.flatMap((one) => (one.kind === kind ? one.path : [])))),
  };
  written.set(shape, texts);
  return texts;
}

function Ground({ network, view }: { network: Network; view: View }): JSX.Element {
  const { anchors, roads } = shapesOf(network);
  const texts = [...roads, ...anchors].map(textsOf);
  const outlines = texts.map(({ outline }) => outline);
  const ports = new Map(network.anchors.map((anchor) => [anchor.id, connectionPoints(anchor)]));
  const shut = network.roads.flatMap((road, index) => (road.closed || roads[index].tight ? [{ road, index }] : []));
  const barriers = shut.flatMap(({ road }) =>
    [road.from, road.to].map(({ anchor, arm }): Bezier => {
      const port = ports.get(anchor)![arm];
      return [stepFrom(port, 1), stepFrom(port, 1, port.out * LANE_WIDTH)];
    }),
  );
  const spokes = network.anchors.flatMap((anchor) => ports.get(anchor.id)!.map((port) => [[anchor, port]]));
  const widest = Math.max(1, ...network.anchors.flatMap(({ arms }) => arms.flatMap((arm) => [arm.in, arm.out])));
  return (
    <>
      <Grass view={view} roads={[...roads.map(({ centre }) => centre), ...spokes]} clear={widest * LANE_WIDTH + 1.5} />
      <path class="verge" d={outlines.join('')} stroke-width={2.8} />
      {outlines.map((d) => (
        <path class="asphalt" d={d} stroke-width={1.3} />
      ))}
      <g class="paint" stroke-width={isFar(view) ? 0.3 : 0.2}>
        {KINDS.map((kind, index) => (
          <path class={kind === 'arrow' ? 'turn-arrow' : kind} d={texts.map(({ paint }) => paint[index]).join('')} />
        ))}
      </g>
      {shut.map(({ index }) => (
        <path class="shut" d={outlines[index]} />
      ))}
      <path class="barrier" d={pathText(barriers)} />
      <path class="barrier stripes" d={pathText(barriers)} />
    </>
  );
}

/** It hides vehicles as they come and go. */
function Shed({ stop }: { stop: Anchor }): JSX.Element {
  const [lanes] = stop.arms;
  const [y, height] = [-lanes.in * LANE_WIDTH - 1.6, (lanes.in + lanes.out) * LANE_WIDTH + 3.2];
  return (
    <g class={tintClass(stop.id)} transform={placed(stop)}>
      <rect class="shadow" x={-5.6} y={y - 0.4} width={10} height={height + 0.8} rx={0.6} />
      <rect class="body" x={-5.2} y={y} width={8.4} height={height} rx={0.4} />
      <rect class="shadow" x={-5.2} y={y} width={1.4} height={height} />
    </g>
  );
}

type Props = {
  network: Network;
  view: View;
  /** All the ground, if `view` is a window that moves over it. */
  land?: View;
  label: string;
  /** Shapes on the asphalt, under the roofs. */
  children?: ComponentChildren;
  /** Shapes above everything, and then labels and handles. */
  over?: ComponentChildren;
  pins?: ComponentChildren;
  unnamed?: boolean;
};

/** A network from above. Its ground is drawn again only when the network changes. */
export function RoadMap({ network, view, land = view, label, children, over, pins, unnamed }: Props): JSX.Element {
  const stops = network.anchors.filter(({ kind }) => kind === 'stop');
  const [ground, sheds] = useMemo(
    () => [<Ground network={network} view={land} />, stops.map((stop) => <Shed key={stop.id} stop={stop} />)],
    [network],
  );
  return (
    <Stage view={view} label={label}>
      <Drawing>
        <g class={isFar(view) ? 'roads far' : 'roads'}>
          {ground}
          {children}
          {sheds}
          {over}
        </g>
      </Drawing>
      {(unnamed ? [] : stops).map((stop) => (
        <Label key={stop.id} at={stepFrom(stop, -0.6)} anchor="middle" class="roads-roof">
          {stopName(stop.id)}
        </Label>
      ))}
      {pins}
    </Stage>
  );
}
