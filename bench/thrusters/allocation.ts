import type loadHighs from 'highs';
import type * as Yalps from 'yalps';
import { createRandom } from '../../src/lib/random/index.ts';
import { createAllocator, type Thruster, type Wrench } from '../../src/lib/thrusters/index.ts';
import type { Case, Contender, Suite } from '../benchmark.ts';
import { columnsOf, randomThrusters, reachesByPlanes } from './oracles.ts';

type Input = { thrusters: Thruster[]; directions: Wrench[] };

const DIRECTIONS = 40;

const ours: Contender<Input> = {
  name: 'createAllocator',
  kind: 'ours',
  prepare({ thrusters, directions }) {
    const allocator = createAllocator(thrusters);
    const run = (query: number): number => allocator.maximize(directions[query]).reach;
    return { run, answer: run };
  },
};

const yalps: Contender<Input> = {
  name: 'yalps',
  kind: 'peer',
  async prepare({ thrusters, directions }, importPeer) {
    const { solve } = await importPeer<typeof Yalps>('yalps');
    const rows = ([fx, fy, torque]: Wrench) => ({ fx, fy, torque });
    const throttles = columnsOf(thrusters).map((column, index) => [`t${index}`, { ...rows(column), [`t${index}`]: 1 }] as const);
    const constraints = {
      fx: { equal: 0 },
      fy: { equal: 0 },
      torque: { equal: 0 },
      ...Object.fromEntries(throttles.map(([name]) => [name, { max: 1 }])),
    };
    const models = directions.map(([x, y, z]): Yalps.Model => ({
      direction: 'maximize',
      objective: 'reach',
      constraints,
      variables: [...throttles, ['reach', { ...rows([-x, -y, -z]), reach: 1 }]],
    }));
    const run = (query: number): number => solve(models[query]).result;
    return { run, answer: run };
  },
};

const highs: Contender<Input> = {
  name: 'HiGHS, model kept',
  kind: 'peer',
  async prepare({ thrusters, directions }, importPeer) {
    const { default: load } = await importPeer<{ default: typeof loadHighs }>('highs');
    const model = (await load()).createModel();
    model.options.set({ output_flag: false });
    const columns = columnsOf(thrusters);
    const reach = columns.length;
    for (let index = 0; index <= reach; index++) model.addVar(0, index < reach ? 1 : Infinity);
    for (const row of [0, 1, 2]) model.addRow(0, 0, { indices: [...columns.keys()], values: columns.map((column) => column[row]) });
    model.changeColCost(reach, -1);
    function run(query: number): number {
      for (const row of [0, 1, 2]) model.changeCoefficient(row, reach, -directions[query][row]);
      model.run();
      return -model.getObjectiveValue();
    }
    return { run, answer: run };
  },
};

function shipOf(size: number): Case<Input> {
  return {
    name: `${size} thrusters`,
    size,
    load() {
      const thrusters = randomThrusters(size, size);
      const random = createRandom(1);
      const directions = Array.from({ length: DIRECTIONS }, (): Wrench => [random() - 0.5, random() - 0.5, random() - 0.5]);
      return { input: { thrusters, directions }, expected: reachesByPlanes(thrusters, directions) };
    },
  };
}

export const allocationSuite: Suite<Input> = {
  id: 'allocation',
  title: 'Choosing throttles',
  about: `The greatest reach in ${DIRECTIONS} random directions, on random ships. Ours also finds the least fuel for that reach, and the others are spared that second solve.`,
  query: 'solve',
  tolerance: 1e-6,
  contenders: [ours, yalps, highs],
  cases: [8, 32, 200].map(shipOf),
};
