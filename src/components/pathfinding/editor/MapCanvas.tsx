import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { TileMap } from '../../../lib/maps/index.ts';
import { Bitmap, type Pixels } from '../../kit/stage/Bitmap.tsx';
import { Drawing, Stage } from '../../kit/stage/Stage.tsx';
import { mapPixels } from '../art/map-pixels.ts';
import { RouteLine, TakenTiles } from '../art/marks.tsx';
import { Terrain } from '../art/Terrain.tsx';
import type { MapSearch } from './search-map.ts';

/** A map this small is drawn in full, and searched within a frame. */
export function isSmall(map: TileMap): boolean {
  return Math.max(map.width, map.height) <= 64;
}

type Props = {
  map: TileMap;
  label: string;
  found?: Partial<MapSearch>;
  /** Shapes to draw under the route. */
  marks?: ComponentChildren;
  children: ComponentChildren;
};

/** A map of any size with its search, and the children on top. */
export function MapCanvas({ map, label, found, marks, children }: Props): JSX.Element {
  const last = useRef<Pixels>(null);
  const pixels = useMemo(() => (isSmall(map) ? null : mapPixels(map, found?.taken, last.current)), [map, found]);
  last.current = pixels;
  const taken = pixels || !found?.taken ? [] : [...found.taken.keys()].filter((node) => found.taken?.[node]);
  const route = useMemo(() => <RouteLine tiles={found?.route?.path} />, [found]);
  const stage = (
    <Stage view={map} label={label}>
      <Drawing>
        {!pixels && <Terrain map={map} />}
        <g opacity={0.55}>
          <TakenTiles map={map} visits={taken.map((node) => ({ node, g: 0 }))} />
        </g>
        {marks}
        {route}
      </Drawing>
      {children}
    </Stage>
  );
  return pixels ? (
    <Bitmap pixels={pixels} backdrop="var(--grass)">
      {stage}
    </Bitmap>
  ) : (
    stage
  );
}
