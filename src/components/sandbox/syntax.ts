import type { JobFailure } from '../kit/jobs/messages.ts';

/** The parsers end a message with its line and column. */
export function syntaxFailure(thrown: unknown): JobFailure {
  const [, message, line] = /^(.*?)(?: \((\d+):\d+\))?$/s.exec((thrown as Error).message)!;
  return { message: `SyntaxError: ${message}`, line: Number(line) || undefined };
}
