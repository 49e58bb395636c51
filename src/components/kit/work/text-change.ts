/** How much of a text's start and of its end to keep, and what to put between them. */
export type TextChange = [start: number, end: number, between: string];

export function changeBetween(from: string, to: string): TextChange {
  const shared = Math.min(from.length, to.length);
  let [start, end] = [0, 0];
  while (start < shared && from[start] === to[start]) start++;
  while (start + end < shared && from[from.length - 1 - end] === to[to.length - 1 - end]) end++;
  return [start, end, to.slice(start, to.length - end)];
}

export function applyChange(from: string, [start, end, between]: TextChange): string {
  return from.slice(0, start) + between + from.slice(from.length - end);
}
