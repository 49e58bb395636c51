// Each cell's function loads from an address of its own, since WebKit gives no lines for code from `new Function`.
import type { CellFailure, Script } from '../../components/notebook/messages.ts';
import { Stopped } from './time-limit.ts';

type Place = { id: number; line: number };
type Maker = (
  ...own: [tick: unknown, begin: unknown, importer: unknown, last: unknown, console: Console]
) => (...inputs: unknown[]) => unknown;

const loaded = new Map<string, { id: number; linesBefore: number }>();

export function loadCell(id: number, { body, linesBefore }: Script): Promise<Maker> {
  const text = `"use strict";document.currentScript.maker = ($tick, $begin, $import, $last, console) => ${body}`;
  const src = URL.createObjectURL(new Blob([text], { type: 'text/javascript' }));
  loaded.set(src, { id, linesBefore });
  const script: HTMLScriptElement & { maker?: Maker } = Object.assign(document.createElement('script'), { src });
  const unreadable: Maker = () => () => {
    throw new SyntaxError('This browser cannot read the code.');
  };
  return new Promise((resolve) => {
    script.onload = script.onerror = () => {
      script.remove();
      URL.revokeObjectURL(src);
      resolve(script.maker ?? unreadable);
    };
    document.head.append(script);
  });
}

/** An error that knows its own line, since no cell is on its stack. */
export class ErrorOnLine extends Error {
  line: number | undefined;
}

/** The cells that were running when it was thrown, with the innermost first. */
export function placesOf(thrown: unknown): Place[] {
  const stack = thrown instanceof Error ? (thrown.stack ?? '') : '';
  return Array.from(stack.matchAll(/(blob:[^\s:]+):(\d+):\d+/g)).flatMap(([, address, line]) => {
    const cell = loaded.get(address);
    return cell ? [{ id: cell.id, line: Math.max(1, Number(line) - cell.linesBefore) }] : [];
  });
}

export function failureOf(thrown: unknown, id: number): CellFailure {
  if (!(thrown instanceof Error)) return { message: `The code threw ${String(thrown)}` };
  const { name, message } = thrown;
  if (thrown instanceof ErrorOnLine) return { message, line: thrown.line };
  if (name === 'RuntimeError') return runtimeFailure(thrown);
  const places = placesOf(thrown);
  const line = places.find((place) => place.id === id)?.line;
  if (thrown instanceof Stopped) return { message, line };
  const isBlocked = name === 'SecurityError' || /^(Failed to fetch|NetworkError|Load failed)/.test(message);
  const advice = isBlocked ? ' A cell has no network, storage or access to the page. Attach a file instead.' : '';
  return { message: `${name}: ${message}${advice}`, line, origin: places[0]?.id === id ? undefined : places[0] };
}

/** The runtime's own complaints, which are about how the cells depend on each other. */
function runtimeFailure({ message, input }: Error & { input?: string }): CellFailure {
  if (message === 'circular definition') return { message: 'It needs a value that in turn needs this cell.' };
  if (message === `${input} is not defined`)
    return {
      message: `${message}. If it is from the library, Ctrl + Space at its end offers to import it.`,
      name: input,
    };
  if (input === undefined || message.startsWith(`${input} is `)) return { message: `${message}.`, name: input };
  return { message: `It needs ${input}, which failed. ${message}`, name: input };
}
