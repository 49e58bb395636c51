import * as v from 'valibot';
import { Slider } from '../kit/controls/Slider.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { formatNumber } from '../kit/format.ts';
import { numberFrom } from '../kit/state/fields.ts';
import { SideView } from './art/SideView.tsx';
import { bumpOf, runThrough } from './world/corridor.ts';

export default defineFigure({
  id: 'upright',
  version: 1,
  title: 'Z on its own',
  description:
    'From the side, a body runs up two stairs, jumps under a ceiling and drops off a ledge. Raise the stairs past ' +
    'its step and they are a wall. Lower the ceiling and it bumps its head, and lower still it cannot enter.',
  schema: v.object({ stair: numberFrom(0, 0.5), room: numberFrom(0.8, 2.2) }),
  initial: { stair: 0.3, room: 1.5 },
  View({ state: { stair, room }, set }) {
    const spans = [
      { from: 0, to: 1.6, floor: 0 },
      { from: 1.6, to: 2.4, floor: stair },
      { from: 2.4, to: 3.6, floor: 2 * stair },
      { from: 3.6, to: 7, floor: 2 * stair, ceiling: 2 * stair + room },
      { from: 7, to: 10, floor: -0.5 },
    ];
    const bodies = runThrough(spans, 4);
    const { x } = bodies[bodies.length - 1].position;
    const bumped = bumpOf(bodies, 2 * stair + room);
    return (
      <>
        <SideView spans={spans} bodies={bodies} marked={bumped} top={3.3} color={x < 3.6 ? 'red' : 'blue'} />
        <p class="panel-title" role="status">
          {x < 1.6
            ? 'The stair is a wall'
            : x < 3.6
              ? 'The ceiling is a wall'
              : bumped
                ? 'It bumps its head'
                : 'It jumps freely'}
        </p>
        <div class="sliders">
          <Slider
            label="Height of a stair"
            value={stair}
            min={0}
            max={0.5}
            step={0.05}
            text={formatNumber(stair, 2)}
            onChange={(next) => set({ stair: next })}
          />
          <Slider
            label="Headroom"
            value={room}
            min={0.8}
            max={2.2}
            step={0.05}
            text={formatNumber(room, 2)}
            onChange={(next) => set({ room: next })}
          />
        </div>
      </>
    );
  },
});
