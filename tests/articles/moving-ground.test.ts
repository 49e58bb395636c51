import { expect, test } from 'vitest';
import { groundOf, LANDSCAPES } from '../../src/components/walking/world/grounds.ts';
import { carriedOnto, setOff, travel } from '../../src/components/walking/world/patrol.ts';
import { createWalker } from '../../src/lib/walking/index.ts';

test.each(['walk', 'run'] as const)(
  'ground that is lifted under a %s lifts the pose, and changes nothing else',
  (gait) => {
    const { walker, journey } = setOff(LANDSCAPES.hills, gait);
    const lifted = { ...LANDSCAPES.hills, heights: LANDSCAPES.hills.heights.map((height) => height + 0.2) };
    const liftedWalker = createWalker(groundOf(lifted));
    let now = journey;
    // It goes on, and then comes to a stand.
    for (let frame = 0; frame < 80; frame++) {
      now = travel(walker, now, frame < 20 ? null : 0, gait, 0.05);
      const expected = JSON.parse(JSON.stringify(walker.pose(now.state)), (name, value) =>
        typeof value === 'number' ? expect.closeTo(name === 'y' ? value + 0.2 : value, 6) : value,
      );
      expect(liftedWalker.pose(carriedOnto(lifted, now.state))).toEqual(expected);
    }
    expect(now.state.resting).toBe(true);
  },
);
