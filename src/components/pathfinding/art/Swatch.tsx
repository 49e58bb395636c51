import type { JSX } from 'preact';
import { drawMap } from '../../../lib/maps/internal.ts';
import type { Kind } from '../world/terrain.ts';
import { Terrain } from './Terrain.tsx';

/** One tile of a terrain, and its name. */
export function Swatch({ kind }: { kind: Kind }): JSX.Element {
  return (
    <span class="nowrap">
      <svg class="swatch" viewBox="0 0 1 1" aria-hidden="true">
        <Terrain map={drawMap(1, 1, () => kind)} />
      </svg>
      {kind}
    </span>
  );
}
