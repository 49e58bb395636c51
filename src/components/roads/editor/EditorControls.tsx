import type { JSX } from 'preact';
import { wrapAngle } from '../../../lib/geometry/index.ts';
import type { Anchor, Network, Road, RoadShape } from '../../../lib/roads/index.ts';
import { MOST_LANES } from '../../../lib/roads/internal.ts';
import { pointAt } from '../../../lib/curves/index.ts';
import { Action } from '../../kit/controls/Action.tsx';
import { Slider } from '../../kit/controls/Slider.tsx';
import { onDeleteKey } from '../../kit/delete-key.ts';
import { useFigure } from '../../kit/figure-context.ts';
import { formatNumber } from '../../kit/format.ts';
import { radians } from '../world/networks.ts';
import { anchorName, type Selection } from './EditorHandles.tsx';
import {
  addAnchor,
  changeAnchor,
  changeRoad,
  demolishAnchor,
  demolishRoad,
  easiestJoin,
  join,
  MOST_ANCHORS,
  setLanes,
} from './edits.ts';

const KINDS = { crossing: 'Add a crossing', tee: 'Add a T-junction', stop: 'Add a truck stop' };

type Props = {
  network: Network;
  shapes: readonly RoadShape[];
  anchor?: Anchor;
  road?: Road;
  select: (selection: Selection) => void;
  edit: (network: Network) => void;
};

export function EditorControls({ network, shapes, anchor, road, select, edit }: Props): JSX.Element {
  const { tell } = useFigure();

  function add(kind: Anchor['kind']): void {
    const used = shapes.flatMap(({ centre }) =>
      centre.flatMap((curve) => [0, 0.25, 0.5, 0.75, 1].map((t) => pointAt(curve, t))),
    );
    const next = addAnchor(network, kind, used);
    if (next === network) return tell(`The editor holds ${MOST_ANCHORS} anchors. Demolish one to add another.`);
    tell(null);
    edit(next);
    select({ type: 'anchor', id: next.anchors[next.anchors.length - 1].id });
  }

  function joinNearest({ id }: Anchor): void {
    const pair = easiestJoin(network, id);
    if (!pair) return tell('A road needs a free connection point on this anchor, and one on another.');
    tell(null);
    edit(join(network, ...pair));
  }

  const heading = anchor?.heading ?? 0;
  const degrees = Math.round(((Math.abs(heading) <= Math.PI ? heading : wrapAngle(heading)) * 180) / Math.PI);
  const lanes = Math.max(1, ...(anchor?.arms.flatMap((arm) => [arm.in, arm.out]) ?? []));
  const demolish = anchor
    ? () => edit(demolishAnchor(network, anchor.id))
    : road && (() => edit(demolishRoad(network, road.id)));
  return (
    <>
      <p class="hint" role="status">
        {anchor ? `${anchorName(anchor)} is selected` : road ? `Road ${road.id} is selected` : 'Nothing is selected'}
      </p>
      <div class="buttons" onKeyDown={onDeleteKey(demolish)}>
        <Action label="Join" onClick={anchor && (() => joinNearest(anchor))} />
        <Action
          label={road?.closed ? 'Open' : 'Close'}
          onClick={road && (() => edit(changeRoad(network, road.id, { closed: !road.closed })))}
        />
        <Action label="Demolish" onClick={demolish} />
        {Object.entries(KINDS).map(([kind, label]) => (
          <Action key={kind} label={label} onClick={() => add(kind as Anchor['kind'])} />
        ))}
      </div>
      <fieldset class="sliders" disabled={!anchor} aria-label="The selected anchor">
        <Slider
          label="Heading"
          value={degrees}
          min={-180}
          max={180}
          step={5}
          color={anchor ? 'violet' : 'muted'}
          text={anchor ? `${formatNumber(degrees)}°` : 'no anchor'}
          onChange={(next) => anchor && edit(changeAnchor(network, anchor.id, { heading: radians(next) }))}
        />
        <Slider
          label="Lanes each way"
          value={lanes}
          min={1}
          max={MOST_LANES}
          color={anchor ? 'violet' : 'muted'}
          text={anchor ? String(lanes) : 'no anchor'}
          onChange={(count) => anchor && edit(setLanes(network, anchor, count))}
        />
      </fieldset>
    </>
  );
}
