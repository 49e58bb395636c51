import type { JSX } from 'preact';
import { clamp } from '../../../lib/geometry/index.ts';
import { formatNumber } from '../../kit/format.ts';
import { Handle } from '../../kit/stage/Handle.tsx';
import { twinShip, WIDEST } from '../world/wingspan.ts';
import { flip } from './ShipArt.tsx';
import { ShipStage } from './ShipStage.tsx';

type Props = { span: number; supportMass: number; onChange: (span: number) => void };

/** The twin-engined ship, with a handle that spreads its engines. */
export function SpanStage({ span, supportMass, onChange }: Props): JSX.Element {
  const ship = twinShip(span, supportMass);
  return (
    <ShipStage ship={ship} extent={[4.6, 1.75]} raised={0.45}>
      <Handle
        name="Right engine"
        at={flip(ship.thrusters[1])}
        color="orange"
        step={0.1}
        text={`${formatNumber(span, 2)} m out`}
        onMove={({ x }) => onChange(clamp(Math.round(20 * x) / 20, 0, WIDEST) + 0)}
      />
    </ShipStage>
  );
}
