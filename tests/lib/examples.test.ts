import { expect, test } from 'vitest';
import { publicTopics } from '../../src/build/public-topics.ts';

const CHECKS = {
  maps({ map, terrain, problem }) {
    expect([map.width, map.height, terrain]).toEqual([3, 2, 'sand']);
    expect(problem).toContain('Line 2');
  },
  pathfinding({ route }) {
    expect(route.path).toContainEqual({ x: 3, y: 1 });
    expect(route.cost).toBeCloseTo(7 + 2 * Math.SQRT2);
  },
};

test.each(publicTopics())('the example for %s runs and gives what it says', async (topic) => {
  CHECKS[topic](await import(`../../src/examples/${topic}.ts`));
});
