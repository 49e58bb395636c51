import * as v from 'valibot';
import type { Vec2 } from '../../lib/geometry/index.ts';
import { Slider } from '../kit/controls/Slider.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { formatNumber } from '../kit/format.ts';
import { Label } from '../kit/stage/Label.tsx';
import { Drawing, Stage } from '../kit/stage/Stage.tsx';
import { numberFrom } from '../kit/state/fields.ts';
import { BallArt, Line, Slab } from './art/shapes.tsx';
import { dribble, FLOOR, UP } from './world/dribble.ts';

const RADIUS = 2;
const LABEL_WIDTH = 10;

export default defineFigure({
  id: 'dribble',
  version: 1,
  title: 'Restitution and friction',
  description:
    'The path of a thrown ball. With a restitution of 1 every bounce is as high as the last, and with less they ' +
    'shrink. Friction shortens each hop, until the ball bounces on the spot.',
  schema: v.object({ restitution: numberFrom(0, 1), friction: numberFrom(0, 0.1) }),
  initial: { restitution: 0.75, friction: 0 },
  View({ state, set }) {
    const places = dribble(RADIUS, state);
    const heightOf = ({ y }: Vec2): number => FLOOR.a.y - RADIUS - y;
    const peaks = places
      .filter(
        (place, at) =>
          place.y < places[at - 1]?.y && place.y <= places[at + 1]?.y && heightOf(place) > 4 && place.x < 97,
      )
      .filter((peak, at, all) => at === 0 || peak.x - all[at - 1].x > LABEL_WIDTH)
      .slice(0, 4);
    return (
      <>
        <Stage view={{ y: -3, width: 100, height: 48 }} label="The ball’s path">
          <Drawing>
            <Slab at={FLOOR.a} normal={UP} />
            <Line points={places.filter((place, at) => at % 4 === 0 || place.y > 37.5)} color="violet" />
            {places
              .filter(({ y }, at) => at % 36 === 0 && y < FLOOR.a.y - 2 * RADIUS)
              .map((center) => (
                <BallArt center={center} radius={RADIUS} faint />
              ))}
            <BallArt center={places.findLast(({ x }) => x < 97) ?? places[0]} radius={RADIUS} />
          </Drawing>
          {peaks.map((peak) => (
            <Label at={{ x: peak.x, y: peak.y - RADIUS }} dy={-10} color="red">
              {formatNumber((100 * heightOf(peak)) / heightOf(places[0]))}%
            </Label>
          ))}
        </Stage>
        <div class="sliders">
          <Slider
            label="Restitution"
            color="red"
            value={state.restitution}
            min={0}
            max={1}
            step={0.05}
            text={formatNumber(state.restitution, 2)}
            onChange={(restitution) => set({ restitution })}
          />
          <Slider
            label="Friction"
            color="gold"
            value={state.friction}
            min={0}
            max={0.1}
            step={0.005}
            text={formatNumber(state.friction, 3)}
            onChange={(friction) => set({ friction })}
          />
        </div>
      </>
    );
  },
});
