import { createContext, type ComponentChildren, type JSX } from 'preact';
import { useContext, useMemo, useRef } from 'preact/hooks';
import type { Vec2 } from '../../../lib/geometry/index.ts';
import { round } from '../format.ts';
import { isBeyond, nearestWithin } from './fence.ts';

/** The part of the figure's own plane that is in view. y grows downward. */
export type View = { x?: number; y?: number; width: number; height: number };

type StageServices = {
  view: Required<View>;
  stretch: boolean;
  fenced: boolean;
  /** Where a point of the plane is, in percent of the stage. */
  place: (point: Vec2) => { x: string; y: string };
  /** Where a pointer is, in the plane. */
  locate: (event: { clientX: number; clientY: number }) => Vec2;
};

const StageContext = createContext<StageServices | null>(null);

export function useStage(): StageServices {
  const stage = useContext(StageContext);
  if (!stage) throw new Error('Drawings, labels and handles work only inside a Stage.');
  return stage;
}

type Props = {
  view: View;
  label: string;
  /** Fills its box, whatever that does to the proportions. */
  stretch?: boolean;
  /** Nothing is drawn beyond the view: a label waits at the edge, and a pin is left out. */
  fenced?: boolean;
  children: ComponentChildren;
};

/**
 * A drawing surface that re-flows without scripts. It has no viewBox of its own: a Drawing inside
 * it scales, while labels and handles are placed in percent and keep their size in pixels.
 */
export function Stage({ view: given, label, stretch = false, fenced = false, children }: Props): JSX.Element {
  const view = { x: given.x ?? 0, y: given.y ?? 0, width: given.width, height: given.height };
  const plane = useRef<SVGGElement>(null);
  // Kept while the view is, so that a part which has not changed need not be drawn again.
  const services = useMemo(
    (): StageServices => ({
      view,
      stretch,
      fenced,
      place(point) {
        const { x, y } = fenced ? nearestWithin(view, point) : point;
        return {
          x: `${round((100 * (x - view.x)) / view.width)}%`,
          y: `${round((100 * (y - view.y)) / view.height)}%`,
        };
      },
      locate({ clientX, clientY }) {
        const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(plane.current?.getScreenCTM()?.inverse());
        return { x, y };
      },
    }),
    [view.x, view.y, view.width, view.height, stretch, fenced],
  );
  return (
    <svg class="stage" role="group" aria-label={label} style={{ '--aspect': (view.width / view.height).toFixed(4) }}>
      <StageContext.Provider value={services}>
        <Drawing>
          <g ref={plane} />
        </Drawing>
        {children}
      </StageContext.Provider>
    </svg>
  );
}

/** Shapes in the figure's own units, clipped to the view unless `whole`. */
export function Drawing({ whole, children }: { whole?: boolean; children: ComponentChildren }): JSX.Element {
  const { view, stretch } = useStage();
  return (
    <svg
      class={whole ? 'drawing whole' : 'drawing'}
      viewBox={`${view.x} ${view.y} ${view.width} ${view.height}`}
      preserveAspectRatio={stretch ? 'none' : undefined}
      aria-hidden="true"
    >
      {children}
    </svg>
  );
}

/** Shapes in pixels, round one point of the plane. */
export function Pin({ at, children }: { at: Vec2; children: ComponentChildren }): JSX.Element | null {
  const { view, fenced, place } = useStage();
  if (fenced && isBeyond(view, at)) return null;
  return (
    <svg class="pin" {...place(at)}>
      {children}
    </svg>
  );
}
