import { expect, test } from 'vitest';
import { rootsInUnit } from '../../../src/lib/curves/roots.ts';
import { createRandom } from '../../../src/lib/random/index.ts';

const withRoots = (roots) =>
  roots.reduce((terms, root) => [...terms, 0].map((term, power) => (terms[power - 1] ?? 0) - root * term), [1]);

test('a polynomial multiplied out from its roots gives back those between 0 and 1', () => {
  const random = createRandom(5);
  for (let trial = 0; trial < 2000; trial++) {
    // Each has a slot of its own, since rounding moves roots that nearly coincide.
    const slots = new Set(Array.from({ length: 1 + (trial % 5) }, () => Math.floor(20 * random()) - 5));
    const roots = [...slots].map((slot) => (slot + 0.1 + 0.8 * random()) / 10).sort((a, b) => a - b);
    expect(rootsInUnit(withRoots(roots))).toEqual(
      roots.filter((root) => root > 0 && root < 1).map((root) => expect.closeTo(root, 8)),
    );
  }
});
