// The one script of an exported page. It runs the notebook in the same sandbox as the site does.
import type { Exported, News, Order } from '../components/notebook/messages.ts';
import { connect } from '../components/sandbox/connect.ts';

const { framePage, modules, texts, cells, alone } = JSON.parse(
  document.querySelector('#exported')!.textContent,
) as Exported;
const links = document.querySelector('template')!.content.querySelectorAll<HTMLAnchorElement>('a[download]');
const frame = Object.assign(document.createElement('iframe'), { title: document.title });
frame.style.cssText = 'position: fixed; inset: 0; width: 100%; height: 100%; border: 0';

const { send } = connect<Order, News>(frame, {
  program: 'notebook',
  filesOf: (module) =>
    Object.hasOwn(modules, module)
      ? Promise.resolve(modules[module].map((name) => [name, texts[name]] as const))
      : Promise.reject(new Error(`"${module}" was not exported with this page. Import it by an import statement.`)),
  onNews(news) {
    if ('link' in news && /^https?:/.test(news.link) && confirm(`Open ${news.link}?`))
      open(news.link, '_blank', 'noopener');
  },
  onLost: (reason) => document.body.replaceChildren(reason),
});
send({ files: Array.from(links, ({ download, href }) => ({ name: download, url: href })) });
send({ cells, alone });
frame.srcdoc = framePage;
document.body.append(frame);
