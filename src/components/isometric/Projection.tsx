import * as v from 'valibot';
import { project } from '../../lib/isometric/index.ts';
import { Readout, Readouts } from '../kit/controls/Readout.tsx';
import { Slider } from '../kit/controls/Slider.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { formatNumber } from '../kit/format.ts';
import { Arrow } from '../kit/stage/Arrow.tsx';
import { Label } from '../kit/stage/Label.tsx';
import { polyline } from '../kit/stage/path-text.ts';
import { Drawing, Stage } from '../kit/stage/Stage.tsx';
import { integerFrom, numberFrom } from '../kit/state/fields.ts';
import { Ground } from './art/blocks.tsx';
import { FloorHandle } from './art/FloorHandle.tsx';
import { TILE, vec } from './art/screen.ts';
import { floorOf, placeIn, type Range } from './world/places.ts';

const RANGE: Range = { x: [0, 5], y: [0, 5] };
const TIPS = { x: vec(5.7, 0), y: vec(0, 5.7), z: vec(0, 0, 2.4) };

export default defineFigure({
  id: 'projection',
  version: 1,
  title: 'From the world to the screen',
  description:
    'A point above a floor of diamond tiles, reached from the origin by a leg along x, a leg along y and a leg ' +
    'straight up. Move it, raise it, or change the height of a tile, and read its place in the world and on screen.',
  schema: v.object({ place: placeIn(RANGE), z: numberFrom(0, 2), tileHeight: integerFrom(20, 40) }),
  initial: { place: { x: 4, y: 2 }, z: 1.5, tileHeight: 32 },
  View({ state: { place, z, tileHeight }, set }) {
    const tile = { width: TILE.width, height: tileHeight };
    const corners = [vec(0, 0), vec(place.x, 0), vec(place.x, place.y), vec(place.x, place.y, z)];
    const legs = corners.map((corner) => project(corner, tile));
    return (
      <>
        <Stage view={{ x: -215, y: -112, width: 430, height: 324 }} label="The floor and its axes">
          <Drawing>
            <g transform={`scale(1 ${tileHeight / TILE.height})`}>
              <Ground box={floorOf(5, 5)} />
            </g>
            {Object.values(TIPS).map((tip) => (
              <Arrow from={legs[0]} to={project(tip, tile)} head={8} color="muted" />
            ))}
            <ellipse class="iso-shadow" cx={legs[2].x} cy={legs[2].y} rx={8} ry={tileHeight / 8} />
            <path class="curve" d={polyline(legs)} stroke="var(--violet)" />
          </Drawing>
          {Object.entries(TIPS).map(([name, tip]) => (
            <Label at={project(tip, tile)} dx={name === 'y' ? -12 : 12} anchor="middle" color="muted" class="large">
              {name}
            </Label>
          ))}
          <FloorHandle
            name="Point"
            at={place}
            z={z}
            range={RANGE}
            grain={2}
            tile={tile}
            onMove={(to) => set({ place: to })}
          />
        </Stage>
        <Readouts>
          <Readout label="In the world" color="violet" glyph="dot">
            {place.x}, {place.y}, {z}
          </Readout>
          <Readout label="On screen">
            {formatNumber(legs[3].x)}, {formatNumber(legs[3].y)}
          </Readout>
        </Readouts>
        <div class="sliders">
          <Slider
            label="Height, z"
            color="violet"
            value={z}
            min={0}
            max={2}
            step={0.5}
            onChange={(to) => set({ z: to })}
          />
          <Slider
            label="Tile"
            value={tileHeight}
            min={20}
            max={40}
            text={`${tile.width} × ${tileHeight}`}
            onChange={(to) => set({ tileHeight: to })}
          />
        </div>
      </>
    );
  },
});
