import type { JSX } from 'preact';
import { round } from '../../kit/format.ts';
import { Label } from '../../kit/stage/Label.tsx';
import { Drawing, Stage } from '../../kit/stage/Stage.tsx';
import type { Cycle } from '../world/cycle.ts';

const ROWS = [
  { name: 'near foot', y: 4 },
  { name: 'far foot', y: 10 },
];

/** A bar wherever each foot is down, through one cycle. */
export function Footfalls({ cycle, phase }: { cycle: Cycle; phase: number }): JSX.Element {
  const bars = ROWS.flatMap(({ y }, leg) =>
    cycle.footfalls[leg].map(({ from, to }) => `M${round(100 * from)} ${y}H${round(100 * to)}`),
  );
  return (
    <Stage view={{ x: -26, width: 128, height: 14 }} label="When each foot is down">
      <Drawing>
        <path d={ROWS.map(({ y }) => `M0 ${y}H100`).join('')} stroke="var(--rule)" stroke-width={3.4} />
        <path d={bars.join('')} stroke="var(--teal)" stroke-width={3.4} />
        <path class="curve" d={`M${round(100 * phase)} 1V13`} stroke="var(--ink)" />
      </Drawing>
      {ROWS.map(({ name, y }) => (
        <Label at={{ x: -2, y }} anchor="end" color="teal">
          {name}
        </Label>
      ))}
    </Stage>
  );
}
