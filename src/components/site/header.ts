import { setPagePaused, watchPagePause } from '../kit/clock/page-pause.ts';
import { writeSaved } from '../kit/state/storage.ts';

function connectTheme(button: HTMLElement): void {
  const { dataset } = document.documentElement;
  const system = matchMedia('(prefers-color-scheme: dark)');
  const isDark = (): boolean => (dataset.theme ? dataset.theme === 'dark' : system.matches);
  const show = (): void => button.setAttribute('aria-pressed', String(isDark()));
  button.addEventListener('click', () => {
    dataset.theme = isDark() ? 'light' : 'dark';
    writeSaved('theme', dataset.theme);
    show();
  });
  system.addEventListener('change', show);
  show();
}

function connectPause(button: HTMLElement): void {
  watchPagePause((paused) => button.setAttribute('aria-pressed', String(paused)));
  button.addEventListener('click', () => setPagePaused(button.getAttribute('aria-pressed') !== 'true'));
}

function connectSearch(button: HTMLElement): void {
  const dialog = document.querySelector<HTMLDialogElement>('#search');
  const input = dialog?.querySelector('input');
  if (!dialog || !input) return;
  function fail(): void {
    dialog!.querySelector('[role="status"]')!.textContent = import.meta.env.DEV
      ? 'Search works only in the built site.'
      : 'Search could not be loaded. Check your connection, and reload the page.';
  }
  let loaded: Promise<void> | undefined;
  button.addEventListener('click', () => {
    dialog.showModal();
    loaded ??= import('./search.ts').then(({ connectResults }) => connectResults({ dialog, input, fail }), fail);
  });
  dialog.addEventListener('click', ({ target }) => {
    if (target === dialog || (target as Element).closest('a, button')) dialog.close();
  });
}

export function connectHeader(): void {
  const buttons = { 'switch-theme': connectTheme, 'pause-page': connectPause, 'open-search': connectSearch };
  for (const [id, connect] of Object.entries(buttons)) {
    const button = document.getElementById(id);
    if (button) connect(button);
  }
}
