import { createTraffic, laneGraph } from '../../../lib/roads/index.ts';
import { airport, FLIGHTS_A_MINUTE, PLANE } from './airport.ts';
import { CROSSROADS } from './networks.ts';

export const DEMAND_STEP = 6;
export const MOST_DEMAND = 60;
export const MINUTES = 6;

/** Trips finished each minute, under each rule. */
export type Throughput = { demand: number; react: number; reserve: number };

/** Each run has a minute to fill the roads before it is counted. */
export function measureThroughput(): Throughput[] {
  const links = laneGraph(CROSSROADS);
  const rules = [createTraffic(links, { rule: 'react' }), createTraffic(links)];
  return Array.from({ length: MOST_DEMAND / DEMAND_STEP + 1 }, (_, index) => {
    const demand = index * DEMAND_STEP;
    const [react, reserve] = rules.map((traffic) => {
      const filled = traffic.step(traffic.start({ seed: 1, demand }), 60);
      return (traffic.step(filled, 60 * MINUTES).arrived - filled.arrived) / MINUTES;
    });
    return { demand, react, reserve };
  });
}

export function flightsAnHour(gates: number): number {
  const traffic = createTraffic(airport(gates), { vehicle: PLANE });
  return traffic.step(traffic.start({ seed: 1, demand: FLIGHTS_A_MINUTE }), 3600).arrived;
}
