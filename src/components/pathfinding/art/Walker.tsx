import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { distance, lerp, type Vec2 } from '../../../lib/geometry/index.ts';
import type { TileMap } from '../../../lib/maps/index.ts';
import { terrainAt } from '../../../lib/maps/internal.ts';
import { useSimulation } from '../../kit/clock/use-simulation.ts';
import { round } from '../../kit/format.ts';
import { Drawing } from '../../kit/stage/Stage.tsx';
import { costFrom, COSTS } from '../world/terrain.ts';
import { centerOf } from './marks.tsx';

const COST_PER_SECOND = 6;
/** Nobody would wait for a step into fire at its true price. */
const LONGEST_STEP = 15;
const FIRST_SHARE = 0.3;

/** A figure who walks the route again and again, and spends as long on each step as it costs. */
export function Walker({ map, path }: { map: TileMap; path: readonly Vec2[] }): JSX.Element | null {
  const durations = useMemo(() => {
    const cost = costFrom(COSTS);
    const stepCost = (from: Vec2, to: Vec2): number =>
      distance(from, to) * cost(terrainAt(map, from), terrainAt(map, to));
    return path.slice(1).map((to, index) => Math.min(LONGEST_STEP, stepCost(path[index], to)));
  }, [map, path]);
  const total = durations.reduce((sum, duration) => sum + duration, 0);
  const { world: share } = useSimulation({
    start: () => FIRST_SHARE,
    step: (before, dt) => (before + (dt * COST_PER_SECOND) / total) % 1,
    isAtRest: () => total === 0,
  });
  if (total === 0) return null;

  let step = 0;
  let left = share * total;
  while (step < durations.length - 1 && left > durations[step]) left -= durations[step++];
  const along = left / durations[step];
  const { x, y } = centerOf(lerp(path[step], path[step + 1], along));
  const wading = terrainAt(map, path[step + Math.round(along)]) === 'water';
  const stride = round(0.17 * Math.sin((step + along) * Math.PI + 1.2));
  return (
    <Drawing>
      <g class="walker" transform={`translate(${round(x)} ${round(y + (wading ? 0.3 : 0))})`}>
        {wading ? (
          <ellipse class="wake" cy={-0.26} rx={0.42} ry={0.16} />
        ) : (
          <path class="legs" d={`M${stride} .1L0-.3L${-stride} .1`} />
        )}
        <path class="cloak" d="M-.24-.24Q-.22-.76 0-.76T.24-.24Q0-.16-.24-.24z" />
        <circle class="head" cy={-0.86} r={0.18} />
      </g>
    </Drawing>
  );
}
