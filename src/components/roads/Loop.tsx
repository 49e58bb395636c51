import * as v from 'valibot';
import { offset } from '../../lib/curves/index.ts';
import { lerp } from '../../lib/geometry/index.ts';
import { pathText } from '../curves/art/marks.tsx';
import { Choice, optionsOf } from '../kit/controls/Choice.tsx';
import { Slider } from '../kit/controls/Slider.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { Kept } from '../kit/stage/Kept.tsx';
import { Drawing, Stage } from '../kit/stage/Stage.tsx';
import { integerFrom } from '../kit/state/fields.ts';
import { Grass } from './art/Grass.tsx';
import { Cars, cellsText } from './art/Vehicles.tsx';
import { useTraffic } from './use-traffic.ts';
import { LOOP, LOOP_VIEW } from './world/loop.ts';

const [{ path }] = LOOP;
const ground = () => (
  <>
    <Grass view={LOOP_VIEW} roads={[path]} clear={3} />
    <path class="verge" d={pathText(path)} stroke-width={6.4} stroke-linecap="round" />
    <path class="tarmac" d={pathText(path)} stroke-width={5} stroke-linecap="round" />
    <path
      class="paint"
      d={pathText([-2, 2].flatMap((side) => path.flatMap((curve) => offset(curve, side))))}
      stroke-width={0.2}
    />
  </>
);

export default defineFigure({
  id: 'loop',
  version: 1,
  title: 'Cars on a loop',
  description:
    'Cars drive round a loop, and a line ahead of each shows the room that it needs to stop. Set the number of ' +
    'cars, or stop the red one and watch the others queue behind it.',
  autoplay: true,
  // Only a link says 'Sets off': the red car drives, from the head of a queue.
  schema: v.object({ cars: integerFrom(1, 24), redCar: v.picklist(['Drives', 'Stops', 'Sets off']) }),
  initial: { cars: 8, redCar: 'Drives' },
  View({ state: { cars, redCar }, set }) {
    const scene = useTraffic(LOOP, {
      roamers: cars,
      halt: redCar === 'Stops',
      wasHeld: redCar === 'Sets off',
      warmUp: 14,
      pace: 1.5,
      restartOn: cars,
    });
    const { cells, vehicle } = scene.track;
    const stoppingRoom = scene.world.vehicles.flatMap(({ route, step, along, speed }) => {
      const end = (along + vehicle.length / 2 + speed ** 2 / (2 * vehicle.braking)) / cells[0].length;
      return route.slice(step + 1, step + Math.ceil(end)).map((cell, ahead) => {
        const { from, to } = cells[cell];
        return { ...cells[cell], to: { ...to, ...lerp(from, to, Math.min(1, end - ahead - 1)) } };
      });
    });
    return (
      <>
        <Stage view={LOOP_VIEW} label="The loop">
          <Drawing>
            <g class="roads">
              <Kept draw={ground} />
              <path class="on-asphalt booked" d={cellsText(stoppingRoom)} stroke-width={1.5} />
              <Cars {...scene} />
            </g>
          </Drawing>
        </Stage>
        <div class="sliders">
          <Slider label="Cars" value={cars} min={1} max={24} onChange={(next) => set({ cars: next })} />
          <Choice
            label="Red car"
            value={redCar === 'Stops' ? redCar : 'Drives'}
            options={optionsOf(['Drives', 'Stops'] as const)}
            onChange={(next) => set({ redCar: next })}
          />
        </div>
      </>
    );
  },
});
