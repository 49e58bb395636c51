import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Vec2 } from '../../../lib/geometry/index.ts';
import type { Pose } from '../../../lib/walking/index.ts';
import { Band, Dot, KeptCurve } from '../../kit/plot/live-marks.tsx';
import { LivePlot } from '../../kit/plot/LivePlot.tsx';
import { Label } from '../../kit/stage/Label.tsx';
import { Drawing, Stage } from '../../kit/stage/Stage.tsx';
import type { Cycle } from '../world/cycle.ts';
import { GroundArt } from './GroundArt.tsx';
import { NinjaArt } from './NinjaArt.tsx';
import { pathOf, place, viewOf } from './units.ts';

type Props = { pose: Pose; cycle: Cycle; onion?: readonly Pose[]; halfWidth?: number; top?: number };

/** The camera follows the hip. `onion` poses leave a trace of the near leg. */
export function Treadmill({ pose, cycle, onion, halfWidth = 1, top = 2.05 }: Props): JSX.Element {
  const fromHip = ({ hip }: Pose, { x, y }: Vec2): Vec2 => ({ x: x - hip.x, y });
  const [trace, path] = useMemo(() => {
    const legs = onion?.map((other) => {
      const { knee, ankle, heel, toe } = other.legs[0];
      return pathOf([other.hip, knee, ankle, heel, toe, ankle].map((point) => fromHip(other, point)));
    });
    return [legs?.join(''), pathOf(cycle.path)];
  }, [onion, cycle]);
  return (
    <Stage view={viewOf(-halfWidth, halfWidth, -0.18, top)} label="The walker">
      <Drawing>
        <GroundArt scroll={pose.hip.x} repeat={cycle.length} />
        <path class="curve" d={trace} stroke="var(--faint)" opacity={0.4} />
        <NinjaArt poses={[pose]} hipAt={() => 0} />
        <path class="curve" d={path} stroke="var(--orange)" />
      </Drawing>
      <Dot at={place(fromHip(pose, pose.legs[0].ankle))} color="orange" />
    </Stage>
  );
}

export function AnkleSpeedPlot({ cycle: { speeds, footfalls }, phase }: { cycle: Cycle; phase: number }): JSX.Element {
  const now = Math.min(speeds.length - 1, Math.floor(phase * speeds.length));
  return (
    <LivePlot
      label="The ankle’s speed over one cycle"
      height={240}
      x={{ label: 'Through the cycle (%)', domain: [0, 100], ticks: 4 }}
      y={{ label: 'Ankle speed (× the body’s)', domain: [0, 4], ticks: 4 }}
    >
      {(scale) => (
        <>
          {footfalls[0].map(({ from, to }) => (
            <>
              <Band from={scale(100 * from, 0)} to={scale(100 * to, 4)} color="teal" />
              <Label at={scale(50 * (from + to), 3.5)} anchor="middle" color="teal" class="bare">
                down
              </Label>
            </>
          ))}
          <KeptCurve
            points={() => speeds.map((speed, at) => scale((100 * (at + 0.5)) / speeds.length, speed))}
            redrawOn={speeds}
            color="orange"
          />
          <Dot at={scale(100 * phase, speeds[now])} color="orange" />
        </>
      )}
    </LivePlot>
  );
}
