// Calls a reader's function on each case, in a worker that can be stopped.
import type { CallNews, CallOrder, Calls } from '../components/exercises/calls.ts';
import type { Program } from '../components/sandbox/messages.ts';

const CALL_LIMIT_MS = 2000;
const STOPPED = 'Stopped: the code ran for more than two seconds. Is there an endless loop?';

type Report = { begun: true } | { result: unknown } | { message: string; stack?: string };

/** This runs in the worker as text, so it can use nothing from outside itself. */
function serve(define: (exports: Record<string, unknown>, require: (name: string) => never) => void): void {
  const report: (report: Report) => void = self.postMessage.bind(self);
  self.onmessage = ({ data: { name, calls } }: MessageEvent<CallOrder>) => {
    report({ begun: true });
    try {
      const exports: Record<string, unknown> = {};
      define(exports, (module) => {
        throw new Error(`An exercise cannot import "${module}", apart from its types. Write that part yourself.`);
      });
      const answer = exports[name];
      if (typeof answer !== 'function') return report({ message: `The code must export a function named ${name}.` });
      for (const inputs of calls) report({ result: (answer as (...inputs: unknown[]) => unknown)(...inputs) });
    } catch (thrown) {
      if (!(thrown instanceof Error)) report({ message: `The code threw ${String(thrown)}` });
      else if (thrown.name === 'DataCloneError') report({ message: `${name} must return plain data.` });
      else report({ message: `${thrown.name}: ${thrown.message}`, stack: thrown.stack });
    }
  };
}

function callAll(order: CallOrder): Promise<Calls> {
  // The reader's script comes first, so that a stack trace counts its lines as the editor does.
  const source = `const define = (exports, require) => {${order.script}\n};\n(${String(serve)})(define);`;
  const lines = order.script.split('\n').length;
  const address = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
  const worker = new Worker(address);
  const results: unknown[] = [];
  let timer: ReturnType<typeof setTimeout> | undefined;
  return new Promise((resolve) => {
    function finish(failure?: Calls['failure']): void {
      clearTimeout(timer);
      worker.terminate();
      URL.revokeObjectURL(address);
      resolve({ results, failure });
    }
    worker.onerror = (event) => (event.preventDefault(), finish({ message: event.message, line: event.lineno }));
    worker.onmessage = ({ data }: MessageEvent<Report>) => {
      if ('message' in data) {
        const line = Number(/blob:\S+?:(\d+):\d+/.exec(data.stack ?? '')?.[1]);
        return finish({ message: data.message, line: line <= lines ? line : undefined });
      }
      if ('result' in data && results.push(data.result) === order.calls.length) return finish();
      if ('result' in data || timer === undefined) {
        clearTimeout(timer);
        timer = setTimeout(() => finish({ message: STOPPED }), CALL_LIMIT_MS);
      }
    };
    worker.postMessage(order);
  });
}

export const start: Program<CallOrder, CallNews> =
  ({ send }) =>
  (order) =>
    void callAll(order).then((calls) => send({ ...calls, id: order.id }));
