// These run in the page, as text. A page cannot see into its sandbox, so each cell reports by throwing.

/** Opens a notebook file, presses Run, and gives each cell's failure, or '' where it has none. */
export async function runNotebook(text) {
  async function until(find) {
    for (let waited = 0; !find() && waited < 60_000; waited += 50) await new Promise((go) => setTimeout(go, 50));
    return find();
  }
  const input = await until(() => document.querySelector('input[type=file]'));
  const transfer = new DataTransfer();
  transfer.items.add(new File([text], 'test.html'));
  input.files = transfer.files;
  input.dispatchEvent(new Event('change'));
  (await until(() => document.querySelector('.halt button'))).click();
  await until(() => !document.querySelector('.halt, [data-outcome=none]'));
  return Array.from(document.querySelectorAll('.notebook-cell .failure'), ({ textContent }) => textContent);
}

/** Follows a link to one of the site's notebooks, and gives what went wrong in it. */
export async function runSample(name) {
  const before = document.querySelector('.notebook');
  location.hash = `open=${name}`;
  const isDone = () =>
    document.querySelector('.notebook') !== before &&
    document.querySelector('.slot.filled') &&
    !document.querySelector('[data-outcome=none]');
  for (let waited = 0; !isDone(); waited += 50) {
    if (waited > 60_000) return [`${name} never finished`];
    await new Promise((go) => setTimeout(go, 50));
  }
  return Array.from(document.querySelectorAll('.failure:not(:empty)'), ({ textContent }) => `${name}: ${textContent}`);
}

/** Opens a hand-in, presses Run, and gives the verdicts and failures. */
export async function markHandIn(text) {
  async function until(find) {
    for (let waited = 0; !find() && waited < 100_000; waited += 50) await new Promise((go) => setTimeout(go, 50));
    return find();
  }
  await until(() => !document.querySelector('astro-island[ssr]'));
  const input = document.querySelector<HTMLInputElement>('input[type=file]');
  const transfer = new DataTransfer();
  transfer.items.add(new File([text], 'test.json'));
  input.files = transfer.files;
  input.dispatchEvent(new Event('change'));
  (await until(() => document.querySelector('.button.primary'))).click();
  await until(() => !document.querySelector('.button.primary'));
  return Array.from(document.querySelectorAll('.verdict b, .hand-ins p.notice'), ({ textContent }) => textContent);
}
