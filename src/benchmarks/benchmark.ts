// The shape of a file in topics/.
import type { ContenderKind, SuiteHeading } from '../components/benchmarks/results.ts';

/** One contender, ready to answer one case's queries. */
export type Trial = {
  /** The timed work. */
  run(query: number): unknown;
  /** Runs the query and boils its result down to a number that can be checked. Not timed. */
  answer(query: number): number;
  /** Runs before each query. Not timed. */
  reset?(): void;
  /** Anything else that its answers showed, by name, to be recorded beside its times. */
  measures?(): Record<string, number>;
};

/** Peers come through this and never by import, so that none can reach the site's bundle. */
export type ImportPeer = <Module>(name: string) => Promise<Module>;

export type Contender<Input> = {
  name: string;
  kind: ContenderKind;
  /** Leaves out cases past this size, which would take too long. */
  largestSize?: number;
  prepare(input: Input, importPeer: ImportPeer): Trial | Promise<Trial>;
};

export type Case<Input> = {
  name: string;
  size: number;
  /** `expected` holds each query's right answer, from somewhere other than our contender. */
  load(): { input: Input; expected: number[] };
};

export type Suite<Input> = SuiteHeading & {
  tolerance: number;
  /** Ours comes first. */
  contenders: Contender<Input>[];
  cases: Case<Input>[];
};

/** The text of each file in a folder of outside data, by name. */
export type OutsideFiles = ReadonlyMap<string, string>;

export type Benchmark<Input = unknown> = { suites(outside?: OutsideFiles): Suite<Input>[] };
