import { parse } from 'acorn';
import { transform } from 'sucrase';
import { openSandbox } from '../sandbox/site-sandbox.ts';
import { syntaxFailure } from '../sandbox/syntax.ts';
import type { CallNews, CallOrder, Calls } from './calls.ts';

let sandbox: ReturnType<typeof openSandbox<CallOrder, CallNews>> | undefined;
let lastId = 0;
const pending = new Map<number, (calls: Calls) => void>();

function open(): NonNullable<typeof sandbox> {
  const opened = openSandbox<CallOrder, CallNews>(document.body, {
    title: 'Where your code runs',
    program: 'calls',
    onNews(news) {
      pending.get(news.id)?.(news);
      pending.delete(news.id);
    },
    onLost(message) {
      opened.close();
      sandbox = undefined;
      for (const finish of pending.values()) finish({ results: [], failure: { message } });
      pending.clear();
    },
  });
  opened.frame.hidden = true;
  return opened;
}

/** Calls one export of a reader's code with each list of arguments, away from the page, its storage and the network. */
export async function callInSandbox(code: string, name: string, calls: readonly unknown[][]): Promise<Calls> {
  let script: string;
  try {
    script = transform(code, { transforms: ['typescript', 'imports'], disableESTransforms: true }).code;
    // Sucrase lets some mistakes through, such as a name declared twice.
    parse(script, { ecmaVersion: 'latest' });
  } catch (thrown) {
    return { results: [], failure: syntaxFailure(thrown) };
  }
  return new Promise((resolve) => {
    pending.set(++lastId, resolve);
    (sandbox ??= open()).send({ id: lastId, script, name, calls });
  });
}
