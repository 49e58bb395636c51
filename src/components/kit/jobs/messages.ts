export type JobFailure = { message: string; line?: number };

export type Outcome<Result> = { ok: true; result: Result } | ({ ok: false } & JobFailure);

export type JobRequest<Request> = { id: number; request: Request };

/** What a worker posts: perhaps that its timed part began, perhaps progress, and then one outcome. */
export type JobNews<Result> = { started: true } | { progress: unknown } | { outcome: Outcome<Result> };

/** `id` is that of the request which the news is about. */
export type WorkerMessage<Result> = { id: number } & JobNews<Result>;
