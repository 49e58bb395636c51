import type { Benchmark, Suite } from '../benchmark.ts';
import { allocationSuite } from '../thrusters/allocation.ts';
import { envelopeSuites } from '../thrusters/envelope.ts';

export default {
  suites: () => [allocationSuite, ...envelopeSuites] as Suite<unknown>[],
} satisfies Benchmark;
