import { createTraffic } from '../../../src/lib/roads/index.ts';
import { PRESETS, watch } from '../../support/traffic.ts';

const HOUR = 3600;
const LONGEST_STAND = 120;

/** An hour of each preset with reservations. It needs no outside data, only time. */
export default function checkTraffic() {
  const report = { passed: 0, failures: [] };
  for (const { name, links, vehicle, start } of PRESETS) {
    const traffic = createTraffic(links, { vehicle });
    const { state, overlaps, longestStand } = watch(traffic, traffic.start({ ...start, seed: 1 }), HOUR, vehicle);
    const summary = `${name}: ${state.arrived} trips, ${overlaps} overlaps, ${state.towed} towed, longest stand ${longestStand.toFixed(0)} s`;
    console.log(summary);
    if (state.departed > 0 && overlaps === 0 && state.towed === 0 && longestStand <= LONGEST_STAND) report.passed++;
    else report.failures.push(summary);
  }
  return report;
}
