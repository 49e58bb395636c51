import { curvatureAt } from '../../../src/lib/curves/index.ts';

/** A fine scan, with a straight line drawn between the samples on either side of a change of sign. */
function scan(paceOf, { steps = 5000, most = Infinity } = {}) {
  return {
    findCusps(curve, d) {
      const paces = Array.from({ length: steps + 1 }, (_, step) => paceOf(d, curvatureAt(curve, step / steps)));
      return paces
        .slice(1)
        .flatMap((pace, at) => (pace < 0 === paces[at] < 0 ? [] : [(at + paces[at] / (paces[at] - pace)) / steps]))
        .slice(0, most)
        .reverse();
    },
  };
}
const pace = (d, curvature) => 1 - d * curvature;

export const tempting = {
  'curvature with no sign': scan((d, curvature) => 1 - Math.abs(d * curvature)),
  'the normal on the left': scan((d, curvature) => 1 + d * curvature),
  'a radius that changes sign where the curve straightens': scan((d, curvature) => 1 / curvature - d),
  'a coarse scan with no halving': scan(pace, { steps: 100 }),
  'too few samples, however well it halves': {
    findCusps: (curve, d) => {
      const all = scan(pace).findCusps(curve, d);
      return all.filter((t) => all.filter((other) => Math.floor(10 * other) === Math.floor(10 * t)).length % 2 === 1);
    },
  },
  'stopping after one swallowtail': scan(pace, { most: 2 }),
};

export const alsoRight = { 'a fine scan, last cusp first': scan(pace) };
