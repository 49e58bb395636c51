import * as v from 'valibot';
import { moveCircle } from '../../lib/collisions/index.ts';
import { rotate } from '../../lib/geometry/index.ts';
import { Slider } from '../kit/controls/Slider.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { countOf } from '../kit/format.ts';
import { polyline } from '../kit/stage/path-text.ts';
import { Drawing, Stage } from '../kit/stage/Stage.tsx';
import { integerFrom } from '../kit/state/fields.ts';
import { BallArt, WallArt } from './art/shapes.tsx';
import { ROOM, ROOM_WALLS } from './world/room.ts';

const BALL = { center: { x: 24, y: 22 }, radius: 2 };

export default defineFigure({
  id: 'closed-room',
  version: 1,
  title: 'Many bounces in one frame',
  description:
    'A ball’s whole path through one frame, in a room with sharp corners. At any speed and in any direction it goes ' +
    'from one contact to the next, and ends inside.',
  schema: v.object({ widths: integerFrom(1, 30), aim: integerFrom(0, 360) }),
  initial: { widths: 5, aim: 20 },
  View({ state: { widths, aim }, set }) {
    const { center, path } = moveCircle(BALL, rotate({ x: 100 * widths, y: 0 }, (aim * Math.PI) / 180), 1, ROOM_WALLS, {
      restitution: 1,
    });
    return (
      <>
        <Stage view={{ width: 100, height: 56 }} label="The room">
          <Drawing>
            <path class="solid-ground" d={`${polyline(ROOM)}Z`} opacity={0.4} />
            <WallArt walls={ROOM_WALLS} />
            <path class="curve" d={polyline(path)} stroke="var(--violet)" style={{ strokeWidth: '1.2px' }} />
            {path.slice(0, -1).map((corner, at) => (
              <BallArt center={corner} radius={BALL.radius} color={at ? 'orange' : 'blue'} faint />
            ))}
            <BallArt center={center} radius={BALL.radius} />
          </Drawing>
        </Stage>
        <p class="panel-title" role="status">
          {countOf(path.length - 2, 'bounce')} in one frame
        </p>
        <div class="sliders">
          <Slider
            label="Speed"
            color="blue"
            value={widths}
            min={1}
            max={30}
            text={`${countOf(widths, 'room')} a frame`}
            onChange={(next) => set({ widths: next })}
          />
          <Slider label="Aim" value={aim} min={0} max={360} text={`${aim}°`} onChange={(next) => set({ aim: next })} />
        </div>
      </>
    );
  },
});
