import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createAllocator, envelope, wrenchOf } from '../../../src/lib/thrusters/index.ts';
import { pseudoInverseVolume } from '../../../src/lib/thrusters/internal.ts';

/** Reach, fuel and volume of solved ships, and the published share of the HARV aircraft's envelope. */
export default function checkThrusters(folder) {
  const read = (file) => JSON.parse(readFileSync(join(folder, file), 'utf8'));
  const report = { passed: 0, failures: [] };
  function check(name, found, expected, tolerance = 1e-9 * Math.max(1, Math.abs(expected))) {
    if (Math.abs(found - expected) <= tolerance) report.passed++;
    else report.failures.push(`${name}: ${found}, not ${expected}`);
  }

  for (const { name, thrusters, cases, volume } of read('thruster-cases.json')) {
    check(`${name} volume`, envelope(thrusters).volume, volume);
    const allocator = createAllocator(thrusters);
    for (const { direction, reach, fuel } of cases) {
      const found = allocator.maximize(direction);
      check(`${name} reach along ${direction}`, found.reach, reach);
      check(`${name} fuel along ${direction}`, found.fuel, fuel);
      const miss = Math.hypot(
        ...wrenchOf(thrusters, found.throttles).map((part, axis) => part - reach * direction[axis]),
      );
      check(`${name} throttles along ${direction}`, miss, 0, 1e-9 * Math.max(1, fuel, reach));
    }
  }

  const { B, limits, thrusters, computed, publishedPinvShare } = read('harv.json');
  const whole = envelope(thrusters);
  const share =
    pseudoInverseVolume(
      B[0].map((_, index) => B.map((row) => row[index])),
      limits,
    ) / whole.volume;
  console.log(`HARV: the pseudo-inverse reaches ${(100 * share).toFixed(2)}% of the envelope`);
  check('HARV volume', whole.volume, computed.volume);
  check('HARV vertices', whole.vertices.length, computed.vertices);
  check('HARV share', share, computed.pinvShare);
  check('HARV published share', share, publishedPinvShare, 0.0005);
  return report;
}
