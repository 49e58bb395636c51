import type { ClientDirective } from 'astro';
import { inSlices } from '../components/site/in-slices.ts';

/** Astro leaves the component on the island once it has loaded. */
type Loaded = { Component?: { definition?: { prepare?: () => Iterator<unknown> } } };

/** `client:near` hydrates an island a little before it scrolls into view. */
const near: ClientDirective = (load, _options, island) => {
  const observer = new IntersectionObserver(
    (entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      observer.disconnect();
      void load().then(async (hydrate) => {
        await inSlices((island as Loaded).Component?.definition?.prepare?.() ?? [].values());
        // Rendering is a long step too, so it gets a task of its own.
        setTimeout(() => void hydrate());
      });
    },
    { rootMargin: '600px 0px' },
  );
  // The island itself has no box to observe.
  for (const child of island.children) observer.observe(child);
};

export default near;
