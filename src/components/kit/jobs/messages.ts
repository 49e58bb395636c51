export type JobFailure = { message: string; line?: number };

export type Outcome<Result> = { ok: true; result: Result } | ({ ok: false } & JobFailure);

/** What a worker posts: perhaps that its timed part began, perhaps progress, and then one outcome. */
export type WorkerMessage<Result> = { started: true } | { progress: unknown } | { outcome: Outcome<Result> };
