// The sandbox as this site serves it. The frame has no network, so the page fetches for it.
import { siteAddress } from '../site/addresses.ts';
import { connect, type Connection } from './connect.ts';
import type { ModuleFiles } from './messages.ts';

const fetched = new Map<string, Promise<string>>();

/** A file that scripts/generate/sandbox.ts wrote. */
export function sandboxFile(name: string): Promise<string> {
  async function download(): Promise<string> {
    // The scripts have hashed names, and the list of them must be today's.
    const cache = /\.(js|css)$/.test(name) ? 'default' : 'no-cache';
    const response = await fetch(siteAddress(`sandbox/${name}`), { cache }).catch(() => null);
    if (response?.ok) return response.text();
    fetched.delete(name);
    throw new Error('Some of the site’s code could not be loaded. Check your connection, and reload the page.');
  }
  if (!fetched.has(name)) fetched.set(name, download());
  return fetched.get(name)!;
}

export async function filesOf(module: string): Promise<ModuleFiles> {
  const modules = new Map(Object.entries(JSON.parse(await sandboxFile('modules.json')) as Record<string, string[]>));
  const names = modules.get(module);
  if (!names) throw new Error(`There is no module "${module}".`);
  return Promise.all(names.map(async (name) => [name, await sandboxFile(name)] as const));
}

type Options<News> = Omit<Parameters<typeof connect<unknown, News>>[1], 'filesOf'> & { title: string };

/** Starts a program in a new frame inside `parent`. Closing it removes the frame. */
export function openSandbox<Order, News>(
  parent: Element,
  options: Options<News>,
): Connection<Order> & { frame: HTMLIFrameElement } {
  const frame = Object.assign(document.createElement('iframe'), { title: options.title, tabIndex: -1 });
  const { send, close } = connect<Order, News>(frame, { ...options, filesOf });
  frame.src = siteAddress('sandbox/frame.html');
  parent.append(frame);
  return { frame, send, close: () => (close(), frame.remove()) };
}
