// What a benchmark records in bench/results, and the site plots.

export type ContenderKind = 'ours' | 'baseline' | 'peer';

export type SuiteHeading = {
  id: string;
  title: string;
  /** A sentence or two on what is timed. */
  about: string;
  /** What one query is called. */
  query: string;
  /** Given for a suite that shows growth: the label of the axis of sizes. It also runs in readers' browsers. */
  sizeLabel?: string;
};

/** The median, least and greatest of the rounds. */
export type Spread = { median: number; low: number; high: number };

export type Timing = {
  contender: string;
  kind: ContenderKind;
  /** For one query. */
  milliseconds: Spread;
  /** Its time over ours in the same round: above 1, ours is faster. */
  ratio: Spread;
  wrongAnswers: number;
  measures?: Record<string, number>;
};

export type SuiteResults = SuiteHeading & {
  rounds: number;
  cases: { name: string; size: number; queries: number; timings: Timing[] }[];
};

export type RecordedResults = SuiteResults & { date: string; machine: string; versions: Record<string, string> };
