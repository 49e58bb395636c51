import { checkNetwork } from './check-network.ts';
import type { Network } from './network.ts';

/** Checks a network, and copies only the fields that one has, in a fixed order. */
export function tidyNetwork(network: Network): Network {
  checkNetwork(network);
  return {
    anchors: network.anchors.map(({ id, kind, x, y, heading, arms }) => {
      return {
        id,
        kind,
        x,
        y,
        heading,
        arms: arms.map((arm) => ({ in: arm.in, out: arm.out })),
      };
    }),
    roads: network.roads.map(({ id, from, to, via, closed }) => ({
      id,
      from: { anchor: from.anchor, arm: from.arm },
      to: { anchor: to.anchor, arm: to.arm },
      ...(via?.length ? { via: via.map(({ x, y }) => ({ x, y })) } : {}),
      ...(closed ? { closed } : {}),
    })),
  };
}
