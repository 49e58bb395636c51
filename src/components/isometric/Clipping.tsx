import * as v from 'valibot';
import { lerp } from '../../lib/geometry/index.ts';
import { clipSteps } from '../../lib/isometric/internal.ts';
import { Timeline } from '../kit/controls/Timeline.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { Dot } from '../kit/plot/live-marks.tsx';
import { polyline } from '../kit/stage/path-text.ts';
import { Drawing, Stage } from '../kit/stage/Stage.tsx';
import { integerFrom } from '../kit/state/fields.ts';
import { Ground, Sheet } from './art/blocks.tsx';
import { FloorHandle } from './art/FloorHandle.tsx';
import { loop, onScreen } from './art/screen.ts';
import { placeIn } from './world/places.ts';
import { FIXED_WALL, FLOOR, RANGE, turningWall, VIEW } from './world/two-walls.ts';

const WINDOW = FIXED_WALL.map(onScreen);

export default defineFigure({
  id: 'clipping',
  version: 1,
  title: 'Finding the overlap, edge by edge',
  description:
    'Two walls at different angles. Each of the fixed wall’s four edges in turn is extended to a line, and whatever ' +
    'of the moving wall lies outside it is trimmed off. What is left after the fourth is their overlap on screen.',
  schema: v.object({ place: placeIn(RANGE), step: integerFrom(0, 4) }),
  initial: { place: { x: 4.5, y: 2.75 }, step: 2 },
  View({ state: { place, step }, set }) {
    const wall = turningWall(place, 120);
    const now = step > 0 ? [...clipSteps(wall.map(onScreen), WINDOW)][step - 1] : null;
    const kept = now?.kept ?? wall.map(onScreen);
    return (
      <>
        <Stage view={VIEW} label="Two walls">
          <Drawing>
            <Ground box={FLOOR} />
            <Sheet corners={FIXED_WALL} tone="teal" look="iso-glass" />
            <Sheet corners={wall} tone="violet" look="iso-glass" />
            <path class="iso-overlap" d={loop(kept)} />
            <path class="iso-outline" stroke="var(--teal)" d={loop(WINDOW)} />
            {now && (
              <path
                class="iso-outline dashed"
                stroke="var(--ink)"
                d={polyline([-9, 9].map((share) => lerp(now.from, now.to, share)))}
              />
            )}
          </Drawing>
          {kept.map((corner) => (
            <Dot at={corner} color="gold" />
          ))}
          <FloorHandle name="Moving wall" at={place} range={RANGE} onMove={(to) => set({ place: to })} />
        </Stage>
        <Timeline
          label="Edges used"
          color="teal"
          step={step}
          steps={4}
          stepsPerSecond={1}
          onChange={(to) => set({ step: to })}
        />
      </>
    );
  },
});
