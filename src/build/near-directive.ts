import type { ClientDirective } from 'astro';

/** `client:near` hydrates an island a little before it scrolls into view. */
const near: ClientDirective = (load, _options, island) => {
  const observer = new IntersectionObserver(
    (entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      observer.disconnect();
      void load().then((hydrate) => hydrate());
    },
    { rootMargin: '600px 0px' },
  );
  // The island itself has no box to observe.
  for (const child of island.children) observer.observe(child);
};

export default near;
