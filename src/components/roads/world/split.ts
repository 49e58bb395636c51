import { laneGraph, type Network, type TrafficState } from '../../../lib/roads/index.ts';
import { layTrack, trafficOn, type Track } from '../../../lib/roads/internal.ts';
import { townWith, type Works } from './networks.ts';

const DEMAND = 60;

/** One side of the figure. `atSplit` is the world as it was when the two sides parted. */
export type Side = { network: Network; track: Track; world: TrafficState; atSplit: TrafficState };

function build(works: Works): Pick<Side, 'network' | 'track'> {
  const network = townWith(works);
  return { network, track: layTrack(laneGraph(network)) };
}

export function found(works: Works, seconds: number): Side {
  const built = build(works);
  const traffic = trafficOn(built.track);
  const world = traffic.step(traffic.start({ seed: 1, demand: DEMAND }), seconds);
  return { ...built, world, atSplit: world };
}

export function split(side: Side, works: Works): Side[] {
  const { world } = side;
  const built = build(works);
  const changed = trafficOn(built.track).adopt(world, side.track.links);
  return [
    { ...side, atSplit: world },
    { ...built, world: changed, atSplit: world },
  ];
}

export function runOn(side: Side, seconds: number): Side {
  return { ...side, world: trafficOn(side.track).step(side.world, seconds) };
}
