import { createScene, drawOrder } from '../../../src/lib/isometric/index.ts';
import { allPairsGraph, topologicalSort } from '../../../src/lib/isometric/internal.ts';
import { createRandom } from '../../../src/lib/random/index.ts';
import { badlyTiled, checkPicture, freeActors, randomBoxes, seededScene } from '../../support/isometric.ts';

const SCENES = 6000;
const KNOTS = 200;

function halvesOf({ min, max }) {
  return ['x', 'y', 'z'].flatMap((axis) =>
    Array.from({ length: Math.max(0, max[axis] - min[axis] - 1) }, (_, step) => [
      { min, max: { ...max, [axis]: min[axis] + step + 1 } },
      { min: { ...min, [axis]: min[axis] + step + 1 }, max },
    ]),
  );
}

/** By brute force: some box of any cycle has to be cut, at some whole number. */
function canUntangle(boxes, cuts) {
  const { cycle } = topologicalSort(allPairsGraph(boxes));
  if (!cycle || cuts === 0) return !cycle;
  return cycle.some((index) =>
    halvesOf(boxes[index]).some((halves) => canUntangle(boxes.toSpliced(index, 1, ...halves), cuts - 1)),
  );
}

function compareCuts() {
  const totals = { scenes: 0, ours: 0, fewest: 0, worse: 0 };
  for (let seed = 0; totals.scenes < KNOTS; seed++) {
    const boxes = randomBoxes(
      createRandom(seed),
      seed % 16 ? { count: 16, side: 5, apart: true } : { count: 6, side: 4 },
    );
    const ours = drawOrder(boxes).length - boxes.length;
    if (ours === 0) continue;
    let fewest = 0;
    while (fewest < ours && !canUntangle(boxes, fewest)) fewest++;
    totals.scenes++;
    totals.ours += ours;
    totals.fewest += fewest;
    totals.worse += Number(fewest < ours);
  }
  return totals;
}

/** A longer run of the ray oracle than the unit tests make, and the cuts against the fewest. It needs no outside data. */
export default function checkIsometric() {
  const report = { passed: 0, failures: [] };
  let samples = 0;
  function check(name, shapes, pieces) {
    const tally = checkPicture(shapes, pieces, 56);
    samples += tally.samples;
    if (tally.wrong === 0) report.passed++;
    else report.failures.push(`${name}: ${tally.wrong} wrong samples`);
  }

  for (let seed = 0; seed < SCENES; seed++) {
    const boxes = seededScene(seed, 40);
    const pieces = drawOrder(boxes);
    check(`Scene ${seed}`, boxes, pieces);
    if (badlyTiled(boxes, pieces).length > 0) report.failures.push(`Scene ${seed}: pieces do not fill their boxes`);
    if (seed % 5 > 0) continue;
    const random = createRandom(-seed);
    const actors = seed % 15 ? freeActors(random, boxes, 6) : randomBoxes(random, { count: 4, step: 0.5 });
    check(`Scene ${seed} with actors`, [...boxes, ...actors], createScene(boxes).place(actors));
  }
  console.log(`Isometric: ${samples} samples`);

  const { scenes, ours, fewest, worse } = compareCuts();
  console.log(
    `Isometric: ${ours} cuts in ${scenes} tangled scenes, where brute force needs ${fewest}; more in ${worse}`,
  );
  if (ours <= 1.15 * fewest) report.passed++;
  else report.failures.push(`${ours} cuts, where ${fewest} would do`);
  return report;
}
