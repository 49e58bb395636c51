import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { rulerOf, stepFrom } from '../../../lib/curves/internal.ts';
import { clamp, distance, type Vec2 } from '../../../lib/geometry/index.ts';
import type { Anchor, Network, RoadShape } from '../../../lib/roads/index.ts';
import { Line } from '../../curves/art/marks.tsx';
import { Handle } from '../../kit/stage/Handle.tsx';
import { Label } from '../../kit/stage/Label.tsx';
import { Drawing } from '../../kit/stage/Stage.tsx';
import { tintClass } from '../art/Car.tsx';
import { Port as PortMark, PORT_SHAPE } from '../art/marks.tsx';
import { stopName } from '../art/RoadMap.tsx';
import { TOWN_VIEW } from '../world/networks.ts';
import {
  canJoin,
  changeRoad,
  demolishAnchor,
  demolishRoad,
  freePorts,
  join,
  moveAnchor,
  snap,
  type Port,
} from './edits.ts';

/** How near to a free point a road must be dropped, in metres. */
const SNAP = 14;
/** A new road starts this far out, so that a finger can tell it from its anchor. */
const STUB = 13;
const STEP = 2;

export type Selection = { type: 'anchor' | 'road'; id: number };

const KIND_NAMES = { stop: 'Truck stop', tee: 'T-junction', crossing: 'Crossing' };
/** The letter or number that an anchor wears on the map. */
const tagOf = ({ kind, id }: Anchor): string => (kind === 'stop' ? stopName(id) : String(id));
export const anchorName = (anchor: Anchor): string => `${KIND_NAMES[anchor.kind]} ${tagOf(anchor)}`;

const inView = ({ x, y }: Vec2): Vec2 => ({ x: clamp(x, 0, TOWN_VIEW.width), y: clamp(y, 0, TOWN_VIEW.height) });

type Props = {
  network: Network;
  shapes: readonly RoadShape[];
  selection?: Selection;
  select: (selection: Selection) => void;
  edit: (network: Network) => void;
};

/** Pulls a new road out of a free connection point. Letting go, or Enter, builds it. */
function RoadPuller({ port, ports, onJoin }: { port: Port; ports: Port[]; onJoin: (to: Port) => void }): JSX.Element {
  const [pulled, setPulled] = useState<Vec2 | null>(null);

  const at = pulled ?? inView(stepFrom(port, STUB));
  const [target] = ports
    .filter((other) => pulled && canJoin(port, other) && distance(other, pulled) < SNAP)
    .sort((a, b) => distance(a, pulled ?? a) - distance(b, pulled ?? b));
  function finish({ currentTarget }: { currentTarget: Element }): void {
    setPulled(null);
    if (!target) return;
    // The stub is about to go, so its anchor takes the focus.
    currentTarget.parentNode?.querySelector<SVGElement>('.handle')?.focus({ preventScroll: true });
    onJoin(target);
  }
  return (
    // Chromium makes a tab stop of any shape that listens for focus, hence the tabindex.
    <g
      tabindex={-1}
      onPointerUp={finish}
      onPointerCancel={() => setPulled(null)}
      onFocusOut={() => setPulled(null)}
      onKeyDown={(event) => (event.key === 'Enter' ? finish(event) : event.key === 'Escape' && setPulled(null))}
    >
      <Drawing>
        <Line path={[[port, target ?? at]]} color="violet" look={target ? 'broad' : 'dashed'} />
      </Drawing>
      <Handle
        name={`New road from arm ${port.arm}: move it to a free point and press Enter`}
        at={at}
        color="violet"
        step={2 * STEP}
        onMove={setPulled}
      >
        <path class="roads-port" d={PORT_SHAPE} transform="scale(1.3)" />
      </Handle>
    </g>
  );
}

export function EditorHandles({ network, shapes, selection, select, edit }: Props): JSX.Element {
  const ports = freePorts(network);
  const isSelected = (type: Selection['type'], id: number): boolean => selection?.type === type && selection.id === id;
  const ring = <circle class="roads-selected" r={13.5} />;
  return (
    <>
      {ports.map((port) => (
        <PortMark key={`${port.anchor} ${port.arm}`} at={inView(port)} />
      ))}
      {network.anchors.map((anchor) => (
        <g key={anchor.id}>
          <Handle
            name={anchorName(anchor)}
            at={anchor}
            color="violet"
            step={STEP}
            onMove={(to) => edit(moveAnchor(network, anchor.id, to))}
            selected={isSelected('anchor', anchor.id)}
            onSelect={() => select({ type: 'anchor', id: anchor.id })}
            onRemove={() => edit(demolishAnchor(network, anchor.id))}
          >
            <g class={anchor.kind === 'stop' ? 'roads roads-stop' : 'roads-junction'}>
              <circle class={anchor.kind === 'stop' ? `handle-dot ${tintClass(anchor.id)}` : 'handle-dot'} r={10} />
              <text class="roads-tag">{tagOf(anchor)}</text>
            </g>
            {isSelected('anchor', anchor.id) && ring}
          </Handle>
          {ports
            .filter((port) => port.anchor === anchor.id && isSelected('anchor', anchor.id))
            .map((port) => (
              <RoadPuller key={port.arm} port={port} ports={ports} onJoin={(to) => edit(join(network, port, to))} />
            ))}
        </g>
      ))}
      {shapes.map(({ id, centre, tight }, index) => {
        const { length, poseAt } = rulerOf(centre);
        const at = inView(network.roads[index].via?.[0] ?? poseAt(length / 2));
        const bend = (to: Vec2): void =>
          edit(changeRoad(network, id, { via: [snap(to), ...(network.roads[index].via?.slice(1) ?? [])] }));
        return (
          <g key={`road ${id}`}>
            {tight && (
              <Label at={at} dy={at.y < 20 ? 22 : -22} color="red">
                too tight
              </Label>
            )}
            <Handle
              name={`Road ${id}`}
              at={at}
              color="violet"
              step={STEP}
              onMove={bend}
              selected={isSelected('road', id)}
              onSelect={() => select({ type: 'road', id })}
              onRemove={() => edit(demolishRoad(network, id))}
            >
              <circle class="handle-dot curve-hollow" r={9} />
              <text class="roads-tag">{id}</text>
              {isSelected('road', id) && ring}
            </Handle>
          </g>
        );
      })}
    </>
  );
}
