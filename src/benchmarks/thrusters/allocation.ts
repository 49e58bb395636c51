import type loadHighs from 'highs';
import type * as Yalps from 'yalps';
import { scaleTriple } from '../../lib/geometry/index.ts';
import { createRandom } from '../../lib/random/index.ts';
import { createAllocator, type Thruster, type Wrench } from '../../lib/thrusters/index.ts';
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

function yalps(name: string, withFuel: boolean): Contender<Input> {
  return {
    name,
    kind: 'peer',
    async prepare({ thrusters, directions }, importPeer) {
      const { solve } = await importPeer<typeof Yalps>('yalps');
      const throttles = columnsOf(thrusters).map(
        ([fx, fy, torque], index) =>
          [`t${index}`, { fx, fy, torque, fuel: Math.hypot(fx, fy), [`t${index}`]: 1 }] as const,
      );
      const bounds = throttles.map(([throttle]) => [throttle, { max: 1 }] as const);
      const giving = ([fx, fy, torque]: Wrench) =>
        [['fx', { equal: fx }], ['fy', { equal: fy }], ['torque', { equal: torque }], ...bounds] as const;
      const models = directions.map(([x, y, z]): Yalps.Model => ({
        direction: 'maximize',
        objective: 'reach',
        constraints: giving([0, 0, 0]),
        variables: [...throttles, ['reach', { fx: -x, fy: -y, torque: -z, reach: 1 }]],
      }));
      function run(query: number): number {
        const reach = solve(models[query]).result;
        if (!withFuel) return reach;
        // It rounds its results, so the reach itself may lie just outside the envelope.
        const constraints = giving(scaleTriple(directions[query], Math.max(0, reach - 1e-7)));
        const { status } = solve({ direction: 'minimize', objective: 'fuel', constraints, variables: throttles });
        return status === 'optimal' ? reach : NaN;
      }
      return { run, answer: run };
    },
  };
}

const highs: Contender<Input> = {
  name: 'HiGHS with a kept model, reach only',
  kind: 'peer',
  async prepare({ thrusters, directions }, importPeer) {
    const { default: load } = await importPeer<{ default: typeof loadHighs }>('highs');
    const model = (await load()).createModel();
    model.options.set({ output_flag: false });
    const columns = columnsOf(thrusters);
    const reach = columns.length;
    for (let index = 0; index <= reach; index++) model.addVar(0, index < reach ? 1 : Infinity);
    for (const row of [0, 1, 2])
      model.addRow(0, 0, { indices: [...columns.keys()], values: columns.map((column) => column[row]) });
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
      const directions = Array.from({ length: DIRECTIONS }, (): Wrench => [
        random() - 0.5,
        random() - 0.5,
        random() - 0.5,
      ]);
      return { input: { thrusters, directions }, expected: reachesByPlanes(thrusters, directions) };
    },
  };
}

export const allocationSuite: Suite<Input> = {
  id: 'allocation',
  title: 'Choosing throttles',
  about: `The greatest reach in ${DIRECTIONS} random directions on random ships, and then the least fuel for it. Ours always finds both. A rival marked “reach only” is spared the second solve.`,
  query: 'solve',
  tolerance: 1e-6,
  contenders: [ours, yalps('yalps', true), yalps('yalps, reach only', false), highs],
  cases: [8, 32, 200].map(shipOf),
};
