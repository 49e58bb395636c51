import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { distance, type Vec2 } from '../../../lib/geometry/index.ts';
import { createRandom } from '../../../lib/random/index.ts';
import type { FlightState, Ship } from '../../../lib/thrusters/index.ts';
import { round } from '../../kit/format.ts';
import { paint, type Color } from '../../kit/palette.ts';
import { dotsText } from '../../kit/stage/dots-text.ts';
import { Drawing, Stage } from '../../kit/stage/Stage.tsx';
import { ShipArt } from './ShipArt.tsx';

/** Ghosts closer than this would pile up into a smudge. */
const GHOST_GAP = 1.9;

/** A ship's size where three fields stand abreast. True to scale, it would be a speck on a phone. */
export const LARGER = 1.5;

export type Field = { width: number; height: number };

/** A patch of stars, centred on the origin. */
export function Space({
  field,
  label,
  children,
}: {
  field: Field;
  label: string;
  children: ComponentChildren;
}): JSX.Element {
  const view = { x: -field.width / 2, y: -field.height / 2, ...field };
  const stars = useMemo(() => {
    const random = createRandom(11);
    const star = (): Vec2 => ({ x: (random() - 0.5) * field.width, y: (random() - 0.5) * field.height });
    return dotsText(Array.from({ length: Math.min(50, Math.round((field.width * field.height) / 5)) }, star));
  }, [field.width, field.height]);
  return (
    <div class="space">
      <Stage view={view} label={label}>
        <Drawing>
          <rect class="sky" {...view} rx={0.3} />
          <path class="stars" d={stars} />
        </Drawing>
        {children}
      </Stage>
    </div>
  );
}

type TrailProps = {
  ship: Ship;
  center?: Vec2;
  states: readonly FlightState[];
  /** Leaves a ghost at every so many states. */
  ghostEvery?: number;
  size?: number;
  color?: Color;
};

/** Where a ship has been, and the ship itself at the end. */
export function Trail(props: TrailProps): JSX.Element {
  return useMemo(() => drawTrail(props), [props.ship, props.center, props.states, props.ghostEvery]);
}

function drawTrail({ ship, center, states, ghostEvery = Infinity, size = 1, color = 'teal' }: TrailProps): JSX.Element {
  const last = states[states.length - 1];
  // The line breaks where the ship left one edge and came in at the other.
  const line = states.map(({ position }, index) => {
    const joins = index > 0 && distance(position, states[index - 1].position) < 5;
    return `${joins ? 'L' : 'M'}${round(position.x)} ${round(-position.y)}`;
  });
  const ghosts: FlightState[] = [];
  for (let index = 0; ghostEvery < Infinity && index < states.length; index += ghostEvery) {
    const isClear = [last, ...ghosts].every(
      ({ position }) => distance(position, states[index].position) > GHOST_GAP * size,
    );
    if (isClear) ghosts.push(states[index]);
  }
  return (
    <Drawing>
      <path class="trail" d={line.join('')} stroke={paint(color)} />
      {[...ghosts, last].map((state) => (
        <ShipArt
          ship={ship}
          center={center}
          at={state.position}
          angle={state.angle}
          throttles={state.throttles}
          ghost={state !== last}
          size={size}
        />
      ))}
    </Drawing>
  );
}
