import { describeValue } from '../../../lib/checks.ts';

const MOST_ITEMS = 8;
const DEEPEST = 2;

function showList(items: string[], count: number): string {
  return [...items, ...(count > items.length ? [`… ${count - items.length} more`] : [])].join(', ');
}

/** A value as it would be typed, cut short if it is long or deep. Unlike JSON, it keeps NaN and undefined. */
export function showValue(value: unknown, depth = 0): string {
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value !== 'object' || value === null) return describeValue(value);
  if (value instanceof Promise) return 'a promise';
  const isList = Array.isArray(value) || ArrayBuffer.isView(value);
  const kind = (value.constructor as { name?: string } | undefined)?.name ?? 'Object';
  const prefix = kind === 'Array' || kind === 'Object' ? '' : `${kind} `;
  if (depth >= DEEPEST) return prefix + (isList ? '[…]' : '{…}');
  if (isList) {
    const list = value as ArrayLike<unknown>;
    const items = Array.from({ length: Math.min(list.length, MOST_ITEMS) }, (_, at) => showValue(list[at], depth + 1));
    return `${prefix}[${showList(items, list.length)}]`;
  }
  const entries = Object.entries(value);
  const fields = entries.slice(0, MOST_ITEMS).map(([name, field]) => `${name}: ${showValue(field, depth + 1)}`);
  return prefix + (fields.length > 0 ? `{ ${showList(fields, entries.length)} }` : '{}');
}
