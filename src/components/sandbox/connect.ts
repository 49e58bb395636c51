import type { FromFrame, ModuleFiles, ToFrame } from './messages.ts';

export type Connection<Order> = { send: (order: Order) => void; close: () => void };

type Options<News> = {
  /** The module that the frame starts. */
  program: string;
  filesOf: (module: string) => Promise<ModuleFiles>;
  /** A reader's code can post anything, so none of this may be trusted. */
  onNews: (news: News) => void;
  /** The frame can do no more, for the reason given. */
  onLost: (reason: string) => void;
};

/** Seals a frame that has not loaded yet, and serves it scripts. Orders wait until its program has started. */
export function connect<Order, News>(frame: HTMLIFrameElement, options: Options<News>): Connection<Order> {
  const { program, filesOf, onNews, onLost } = options;
  const open = new AbortController();
  const served = new Set<string>();
  let waiting: Order[] | null = [];
  // The frame's origin is opaque, so it cannot be named.
  const post = (message: ToFrame<Order>): void => frame.contentWindow?.postMessage(message, '*');

  function lose(reason: string): void {
    if (open.signal.aborted) return;
    open.abort();
    onLost(reason);
  }

  async function serve(module: string): Promise<void> {
    if (served.has(module)) return;
    served.add(module);
    try {
      post({ module, files: await filesOf(module) });
    } catch (error) {
      const problem = (error as Error).message;
      served.delete(module);
      if (module === program) lose(problem);
      else post({ module, files: [], problem });
    }
  }

  function onMessage({ source, data }: MessageEvent<FromFrame<News> | null>): void {
    if (source !== frame.contentWindow || typeof data !== 'object' || data === null) return;
    if ('news' in data) onNews(data.news);
    else if ('need' in data) void serve(String(data.need));
    else if ('booted' in data) post({ start: program });
    else if ('started' in data) {
      for (const order of waiting ?? []) post({ order });
      waiting = null;
    }
  }

  let loads = 0;
  frame.setAttribute('sandbox', 'allow-scripts');
  frame.addEventListener('load', () => ++loads > 1 && lose('The code tried to leave its sandbox.'), open);
  addEventListener('message', onMessage, open);
  return { send: (order) => void (waiting ? waiting.push(order) : post({ order })), close: () => open.abort() };
}
