import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { PlotSpec } from './recipe.ts';

const plotStill = import.meta.env.SSR ? (await import('./plot-still.ts')).plotStill : null;

type Props = PlotSpec & {
  /** The plot is drawn again, and Plot is fetched, only when this changes. */
  redrawOn?: unknown;
  children?: ComponentChildren;
};

/** An Observable Plot that the build has already drawn. */
export function Plot({ redrawOn, children, ...spec }: Props): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const [drawn, setDrawn] = useState({ for: redrawOn, failed: false });

  useEffect(() => {
    if (holder.current?.firstChild && redrawOn === drawn.for) return;
    let wanted = true;
    void import('./draw-plot.ts')
      .then(({ drawPlots }) => wanted && holder.current?.replaceChildren(...drawPlots(spec, document)))
      .then(
        () => wanted && setDrawn({ for: redrawOn, failed: false }),
        () => wanted && setDrawn({ for: redrawOn, failed: true }),
      );
    return () => (wanted = false);
  }, [redrawOn]);

  return (
    <div class="plot" aria-busy={redrawOn !== drawn.for}>
      <div class="plot-frame" style={{ '--plot-height': spec.height }}>
        {/* In a browser the markup is empty and never changes, so Preact leaves the still alone. */}
        <div ref={holder} dangerouslySetInnerHTML={{ __html: plotStill?.(spec) ?? '' }} />
        {children}
      </div>
      {drawn.failed && (
        <p class="notice" role="alert">
          The plot could not be drawn again. Check your connection, and reload the page.
        </p>
      )}
    </div>
  );
}
