// What the page asks of the sandbox to check an answer in code. The judging stays in the page, out of the code's reach.
import type { JobFailure } from '../kit/jobs/messages.ts';

export type CallOrder = { id: number; script: string; name: string; calls: readonly unknown[][] };

/** The results of the calls in order, up to the first that failed. */
export type Calls = { results: unknown[]; failure?: JobFailure };

export type CallNews = Calls & { id: number };
