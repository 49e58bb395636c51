// The brute-force allocators: try many throttles in advance, and look up the closest.
import {
  plusTriple,
  clamp,
  dotTriple,
  magnitudeTriple,
  scaleTriple,
} from '../geometry/index.ts';
import type { Random } from '../random/index.ts';
import { columnOf, multiply, type Thruster, type Wrench } from './matrix.ts';

export type Sample = { throttles: number[]; wrench: Wrench };

/** `biased` pushes each throttle toward 0 or 1, and two in three all the way. */
export function sampleThrottles(
  thrusters: readonly Thruster[],
  count: number,
  random: Random,
  biased = false,
): Sample[] {
  const columns = thrusters.map(columnOf);
  return Array.from({ length: count }, () => {
    const throttles = columns.map(() => (biased ? clamp(3 * random() - 1, 0, 1) : random()));
    return { throttles, wrench: multiply(columns, throttles) };
  });
}

export function nearestSample(samples: readonly Sample[], wanted: Wrench): Sample {
  const misses = samples.map(({ wrench }) => magnitudeTriple(plusTriple(wrench, wanted, -1)));
  return samples[misses.reduce((best, miss, index) => (miss < misses[best] ? index : best), 0)];
}

/** The best mix of the nearest sample with any one other. */
export function blendTwoSamples(samples: readonly Sample[], wanted: Wrench): Sample {
  const first = nearestSample(samples, wanted);
  const blends = samples.map((second) => {
    const span = plusTriple(second.wrench, first.wrench, -1);
    const share = clamp(
      dotTriple(plusTriple(wanted, first.wrench, -1), span) / (dotTriple(span, span) || 1),
      0,
      1,
    );
    return {
      throttles: first.throttles.map(
        (throttle, index) => throttle + (second.throttles[index] - throttle) * share,
      ),
      wrench: plusTriple(first.wrench, span, share),
    };
  });
  return nearestSample(blends, wanted);
}

/** A little of the debt is forgiven each frame, or a request that cannot be met would pile up for ever. */
const DEBT_KEPT = 0.98;

/** Call the result once a frame. It adds what earlier frames got wrong to what it asks for. */
export function createErrorCarrier(samples: readonly Sample[]): (wanted: Wrench) => Sample {
  let debt: Wrench = [0, 0, 0];
  return (wanted) => {
    const asked = plusTriple(wanted, debt);
    const sample = nearestSample(samples, asked);
    debt = scaleTriple(plusTriple(asked, sample.wrench, -1), DEBT_KEPT);
    return sample;
  };
}
