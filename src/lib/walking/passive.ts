// The simplest walking model of Garcia, Chatterjee, Ruina and Coleman (1998): two straight legs,
// all the mass at the hip, and a slope for a motor. Time is in units of √(leg length / gravity).
import { checkNumber, checkObject } from '../checks.ts';

/** The stance leg just after a heel strike. */
export type PassiveState = {
  /** θ, from the slope's normal. It is positive while the hip is behind the foot, and within ±π/2. */
  angle: number;
  /** θ′, which is negative when it walks forward, and within ±100. */
  rate: number;
};

/** θ, θ′, φ (the angle between the legs) and φ′. */
type Swing = readonly [number, number, number, number];

/** With Runge–Kutta this keeps a step's error near 1e-10. */
const TIME_STEP = 0.01;
/** A walker balanced for this long is not walking. */
const LONGEST_STEP = 60;

// #region swing
function slopesOf([θ, θRate, φ, φRate]: Swing, γ: number): Swing {
  const θPush = Math.sin(θ - γ);
  const φPush = θPush + (θRate ** 2 - Math.cos(θ - γ)) * Math.sin(φ);
  return [θRate, θPush, φRate, φPush];
}
// #endregion

function moved(from: Swing, slopes: Swing, dt: number): Swing {
  return [
    from[0] + dt * slopes[0],
    from[1] + dt * slopes[1],
    from[2] + dt * slopes[2],
    from[3] + dt * slopes[3],
  ];
}

function rungeKutta(now: Swing, slope: number, dt: number): Swing {
  const a = slopesOf(now, slope);
  const b = slopesOf(moved(now, a, dt / 2), slope);
  const c = slopesOf(moved(now, b, dt / 2), slope);
  const d = slopesOf(moved(now, c, dt), slope);
  return moved(moved(moved(moved(now, a, dt / 6), b, dt / 3), c, dt / 3), d, dt / 6);
}

/** Zero when both feet are on the slope. While the free foot is in front, it is negative above the ground. */
const gapOf = ([θ, , φ]: Swing): number => φ - 2 * θ;

type Strike = PassiveState & { period: number };

/** One step, calling `visit` with both legs' angles along the way. Null if it falls. */
export function passiveSwing(
  { angle, rate }: PassiveState,
  slope: number,
  visit?: (time: number, stance: number, between: number) => void,
): Strike | null {
  const dt = TIME_STEP / Math.max(1, Math.abs(rate));
  let now: Swing = [angle, rate, 2 * angle, rate * (1 - Math.cos(2 * angle))];
  for (let time = 0; time < LONGEST_STEP && Math.abs(now[0]) < Math.PI / 2; time += dt) {
    visit?.(time, now[0], now[2]);
    const next = rungeKutta(now, slope, dt);
    // Near mid-stance the foot scuffs through the ground. Only a foot that comes down in front counts.
    if (gapOf(now) < 0 && gapOf(next) >= 0 && next[0] < 0) {
      let [early, late] = [0, dt];
      for (let halving = 0; halving < 40; halving++) {
        const middle = (early + late) / 2;
        if (gapOf(rungeKutta(now, slope, middle)) < 0) early = middle;
        else late = middle;
      }
      const [θ, θRate] = rungeKutta(now, slope, late);
      return { angle: -θ, rate: θRate * Math.cos(2 * θ), period: time + late };
    }
    now = next;
  }
  return null;
}

/**
 * The simplest passive walker, from just after one heel strike to just after the next.
 *
 * @param slope - γ, in radians downhill, within ±π/2. It walks steadily up to about 0.019.
 * @returns The next state and the time that the step took, in units of √(leg length / gravity). Null if it falls.
 */
export function passiveStep(
  state: PassiveState,
  slope: number,
): { angle: number; rate: number; period: number } | null {
  checkObject('state', state);
  checkNumber('state.angle', state.angle, -Math.PI / 2, Math.PI / 2);
  checkNumber('state.rate', state.rate, -100, 100);
  checkNumber('slope', slope, -Math.PI / 2, Math.PI / 2);
  return passiveSwing(state, slope);
}

/** The states of `kept` steps, after `skipped` steps to settle. It is cut short by a fall. */
export function settledStates(
  from: PassiveState,
  slope: number,
  skipped: number,
  kept: number,
): PassiveState[] {
  const states: PassiveState[] = [];
  for (
    let state: PassiveState | null = from, step = 0;
    state && step < skipped + kept;
    step++
  ) {
    if (step >= skipped) states.push({ angle: state.angle, rate: state.rate });
    state = passiveSwing(state, slope);
  }
  return states;
}
