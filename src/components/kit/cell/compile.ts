import { transform } from 'sucrase';
import type { CellExports } from './cell-definition.ts';
import { LIBRARY_NAMES } from './library-names.ts';
import { WrongResult } from './reader-function.ts';

/** The reader's code in a stack trace, with its line. */
const READER_FRAME = /(?:blob:\S+?-\w{12}|your-cell\.js):(\d+)/;
/** This many lines come before the code, however it is loaded. Sucrase moves none. */
const HEADER_LINES = 2;

const libraryFiles = import.meta.glob<CellExports>(['../../../lib/index.ts', '../../../lib/*/index.ts']);
const MODULES = new Map(
  LIBRARY_NAMES.map((name) => [name, libraryFiles[`${name.replace('moving-parts', '../../../lib')}/index.ts`]]),
);

type ModuleBody = (exports: object, require: (name: string) => CellExports) => void;

/** Loads the script as a module, since WebKit's stack traces give no lines for code from `new Function`. */
async function toFunction(script: string): Promise<ModuleBody> {
  const source = `export default function (exports, require\n) {\n${script}\n}`;
  const address = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
  try {
    return ((await import(/* @vite-ignore */ address)) as { default: ModuleBody }).default;
  } catch {
    // Sucrase lets some mistakes through, such as a name declared twice, and the engine gives no
    // line for them. A full parser throws the same error with one.
    (await import('acorn')).parse(script, { ecmaVersion: 'latest' });
    // eslint-disable-next-line @typescript-eslint/no-implied-eval -- for a host whose policy allows this and no blobs
    return new Function('exports', 'require', `${script}\n//# sourceURL=your-cell.js`) as ModuleBody;
  } finally {
    URL.revokeObjectURL(address);
  }
}

/** Compiles the code and fetches the topics that it imports. None of it runs until the result is called. */
export async function compileCell(code: string): Promise<() => CellExports> {
  const script = transform(code, { transforms: ['typescript', 'imports'], disableESTransforms: true }).code;
  const body = await toFunction(script);

  const loaded = new Map<string, CellExports>();
  for (const [name, load] of MODULES) {
    if ([`'${name}'`, `"${name}"`].some((quoted) => script.includes(quoted))) loaded.set(name, await load());
  }
  function require(name: string): CellExports {
    const module = loaded.get(name);
    if (!module) throw new Error(`Cannot import "${name}". A cell can import ${[...MODULES.keys()].join(', ')}.`);
    return module;
  }
  return () => {
    const exports = {};
    body(exports, require);
    return exports;
  };
}

function lineOf(thrown: unknown, code: string): number | undefined {
  if (!(thrown instanceof Error)) return undefined;
  if (thrown instanceof WrongResult) {
    const declaration = new RegExp(`\\b(function|const|let|var)\\s+${thrown.functionName}\\b`);
    return code.split('\n').findIndex((line) => declaration.test(line)) + 1;
  }
  if ('loc' in thrown) return (thrown.loc as { line?: number } | undefined)?.line;
  const frame = READER_FRAME.exec(thrown.stack ?? '');
  return frame ? Number(frame[1]) - HEADER_LINES : undefined;
}

/** Whatever was thrown, as an error with the line of the reader's code that it came from, if there is one. */
export function locateError(thrown: unknown, code: string): Error & { line?: number } {
  let message = `The code threw ${String(thrown)}`;
  if (thrown instanceof WrongResult) message = thrown.message;
  // Sucrase ends its messages with the line and column.
  else if (thrown instanceof Error) message = `${thrown.name}: ${thrown.message.replace(/ \(\d+:\d+\)$/, '')}`;
  const line = lineOf(thrown, code);
  const known = line !== undefined && line >= 1;
  return Object.assign(new Error(message), { line: known ? Math.min(line, code.split('\n').length) : undefined });
}
