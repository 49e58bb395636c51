// The shape of a file in bench/topics, and of what is recorded in bench/results.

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
  kind: 'ours' | 'baseline' | 'peer';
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

export type Suite<Input> = {
  id: string;
  title: string;
  /** A sentence or two on what is timed. */
  about: string;
  /** What one query is called. */
  query: string;
  /** Given for a suite that shows growth: the label of the axis of sizes. It also runs in readers' browsers. */
  sizeLabel?: string;
  tolerance: number;
  /** Ours comes first. */
  contenders: Contender<Input>[];
  cases: Case<Input>[];
};

/** The text of each file in a folder of outside data, by name. */
export type OutsideFiles = ReadonlyMap<string, string>;

export type Benchmark<Input = unknown> = { suites(outside?: OutsideFiles): Suite<Input>[] };

/** The median, least and greatest of the rounds. */
export type Spread = { median: number; low: number; high: number };

export type Timing = {
  contender: string;
  kind: Contender<unknown>['kind'];
  /** For one query. */
  milliseconds: Spread;
  /** Its time over ours in the same round: above 1, ours is faster. */
  ratio: Spread;
  wrongAnswers: number;
  measures?: Record<string, number>;
};

export type SuiteResults = Pick<Suite<unknown>, 'id' | 'title' | 'about' | 'query' | 'sizeLabel'> & {
  rounds: number;
  cases: { name: string; size: number; queries: number; timings: Timing[] }[];
};

export type RecordedResults = SuiteResults & { date: string; machine: string; versions: Record<string, string> };
