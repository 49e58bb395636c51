import * as v from 'valibot';
import { clamp } from '../../lib/geometry/index.ts';
import { createScene, outline } from '../../lib/isometric/index.ts';
import { boxOf, inFrontByNormal } from '../../lib/isometric/internal.ts';
import { defineFigure } from '../kit/define-figure.tsx';
import { Arrow } from '../kit/stage/Arrow.tsx';
import { Label } from '../kit/stage/Label.tsx';
import { Drawing } from '../kit/stage/Stage.tsx';
import { Block, Ground, masonry } from './art/blocks.tsx';
import { FloorHandle } from './art/FloorHandle.tsx';
import { Robot, robotOutline } from './art/Robot.tsx';
import { RuleAndTruth } from './art/RuleAndTruth.tsx';
import { onScreen, TILE, vec, worldLine } from './art/screen.ts';
import { placeIn, type Range } from './world/places.ts';

const WALL = boxOf([0, 0, 0, 0, 2, 2]);
const FLOOR = boxOf([-1, 0, -0.1, 1, 3, 0]);
const RANGE: Range = { x: [-0.6, 0.6], y: [0.4, 2.6] };
const RADIUS = 0.4;
const scene = createScene([WALL]);

export default defineFigure({
  id: 'actor-and-wall',
  version: 1,
  title: 'An actor and a wall',
  description:
    'A round robot and a thin wall, painted twice: by the side of the wall’s plane that the robot’s centre is on, ' +
    'and by their shapes. Move the robot, which hops onto the wall when they meet. The first way is wrong on top ' +
    'of the wall and just past its end.',
  schema: v.object({ place: placeIn(RANGE) }),
  initial: { place: { x: -0.1, y: 1 } },
  View({ state: { place }, set }) {
    const onTop = Math.hypot(place.x, place.y - clamp(place.y, 0, 2)) < RADIUS - 1e-9;
    const actor = { position: vec(place.x, place.y, onTop ? WALL.max.z : 0), radius: RADIUS, height: 1.2 };
    return (
      <RuleAndTruth
        view={{ x: -136, y: -120, width: 180, height: 192 }}
        rule="The normal"
        things={[
          { sprite: <Block box={WALL} tone="teal" lines={masonry(WALL)} />, outline: outline(WALL, TILE) },
          { sprite: <Robot actor={actor} tone="violet" />, outline: robotOutline(actor) },
        ]}
        ruleSaysFront={inFrontByNormal(actor.position, WALL.min, vec(1, 0))}
        truth={scene.place([actor])}
        backdrop={
          <>
            <Ground box={FLOOR} />
            <path class="curve dashed" stroke="var(--teal)" d={worldLine(vec(0, 0), vec(0, 3))} />
          </>
        }
      >
        <Drawing>
          <path class="iso-outline dashed" stroke="var(--ink)" d={worldLine(vec(place.x, place.y), actor.position)} />
          <Arrow from={onScreen(vec(0, 0.25))} to={onScreen(vec(0.95, 0.25))} head={6} color="teal" />
        </Drawing>
        <Label at={onScreen(vec(0.95, 0.25))} dx={8} dy={12} anchor="end" color="teal">
          normal
        </Label>
        <FloorHandle
          name="Robot’s place on the floor"
          at={place}
          range={RANGE}
          grain={10}
          onMove={(to) => set({ place: to })}
        />
      </RuleAndTruth>
    );
  },
});
