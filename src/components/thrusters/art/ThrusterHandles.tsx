import type { JSX } from 'preact';
import { clamp, rotate, type Vec2 } from '../../../lib/geometry/index.ts';
import type { ShipThruster } from '../../../lib/thrusters/index.ts';
import { powerOf } from '../../../lib/thrusters/internal.ts';
import { formatNumber } from '../../kit/format.ts';
import { Handle } from '../../kit/stage/Handle.tsx';
import { FARTHEST, STRONGEST } from '../world/thruster-state.ts';
import { degrees, flip } from './ShipArt.tsx';
import { aimOf, FLAME, tipOf } from './thruster-shapes.ts';

const SNAP = Math.PI / 12;
/** Adding 0 turns −0 into 0, which a link would do anyway. */
const toNearest = (value: number, perUnit: number): number => Math.round(value * perUnit) / perUnit + 0;

type Props = {
  thruster: ShipThruster;
  name: string;
  /** Gives it a second handle, at the tip of its flame. */
  aimable?: boolean;
  /** Aims in steps of 15°. */
  snap?: boolean;
  onChange: (thruster: ShipThruster) => void;
  /** For an editor. Both handles get them. */
  editing?: { selected: boolean; onSelect: () => void; onRemove: () => void };
};

/** The base moves a thruster, and the tip aims and sizes it. */
export function ThrusterHandles(props: Props): JSX.Element {
  const { thruster, name, aimable = true, snap = true, onChange, editing } = props;
  const power = powerOf(thruster);
  const aim = aimOf(thruster);

  // Here and at the tip, a key snaps only what it changes.
  function moveBase({ x, y }: Vec2, arrow?: Vec2): void {
    const onGrid = (value: number): number => clamp(toNearest(value, 20), -FARTHEST, FARTHEST);
    onChange({ ...thruster, x: arrow?.y ? thruster.x : onGrid(x), y: arrow?.x ? thruster.y : onGrid(-y) });
  }

  // By key, left and right turn it and up and down size it: a nudge of the tip would be undone by the snap.
  function moveTip(point: Vec2, arrow?: Vec2): void {
    const [dx, dy] = [point.x - thruster.x, -point.y - thruster.y];
    const angle = arrow ? aim - arrow.x * (snap ? SNAP : SNAP / 5) : Math.atan2(dy, dx);
    const wanted = arrow ? power - arrow.y * 0.2 : (Math.hypot(dx, dy) - FLAME.shortest) / FLAME.perForce;
    const force = rotate(
      { x: -clamp(arrow?.x ? power : toNearest(wanted, 10), 0.1, STRONGEST), y: 0 },
      snap && !arrow?.y ? SNAP * Math.round(angle / SNAP) : angle,
    );
    onChange({ ...thruster, fx: toNearest(force.x, 1e13), fy: toNearest(force.y, 1e13) });
  }

  const place = `${formatNumber(thruster.x, 2)} right, ${formatNumber(thruster.y, 2)} forward`;
  return (
    <>
      <Handle
        name={`${name}: place`}
        at={flip(thruster)}
        color="ink"
        step={0.1}
        text={place}
        onMove={moveBase}
        {...editing}
      >
        <circle class="handle-dot" r={aimable ? 5 : 3.5} />
      </Handle>
      {aimable && (
        <Handle
          name={`${name}: aim and force`}
          at={flip(tipOf(thruster))}
          color="orange"
          text={`force ${formatNumber(power, 1)}, flame at ${Math.round(degrees(aim))}°`}
          onMove={moveTip}
          {...editing}
        />
      )}
    </>
  );
}
