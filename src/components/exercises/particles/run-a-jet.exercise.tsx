import { distance, type Vec2 } from '../../../lib/geometry/index.ts';
import { exactStep } from '../../../lib/particles/internal.ts';
import { createRandom } from '../../../lib/random/index.ts';
import { Readout, Readouts } from '../../kit/controls/Readout.tsx';
import { countOf, formatNumber, round } from '../../kit/format.ts';
import { paint } from '../../kit/palette.ts';
import { dotsText } from '../../kit/stage/dots-text.ts';
import { Label } from '../../kit/stage/Label.tsx';
import { Drawing, Stage } from '../../kit/stage/Stage.tsx';
import '../../particles/art/particles.css';
import { defineCodeExercise } from '../define-code-exercise.tsx';
import { listOf, POINT } from '../result-schemas.ts';
import * as starter from './run-a-jet.cell.ts';
import code from './run-a-jet.cell.ts?cell';

type Jet = { rate: number; velocity: Vec2; gravity: number; drag: number; nozzleSpeed: number };
type Inputs = [jet: Jet, frames: number[]];

const VIEW = { x: -35, y: -160, width: 400, height: 250 };
const TOLERANCE = 0.01;
/** No birth falls at the very end, where rounding would decide whether it counts. */
const SECONDS = 1.93;
const FOUNTAIN: Jet = { rate: 12, velocity: { x: 260, y: -270 }, gravity: 300, drag: 0.6, nozzleSpeed: 0 };
const ROCKET: Jet = { rate: 12, velocity: { x: -20, y: -170 }, gravity: 100, drag: 0.8, nozzleSpeed: 170 };

const even = (count: number): number[] => Array.from({ length: count }, () => SECONDS / count);

function uneven(seed: number, count: number): number[] {
  const random = createRandom(seed);
  const shares = Array.from({ length: count }, () => random() ** 3);
  const total = shares.reduce((sum, share) => sum + share);
  return shares.map((share) => (SECONDS * share) / total);
}

/** The frames do not matter, so each particle takes one step from its birth. */
function particlesOf({ rate, velocity, gravity, drag, nozzleSpeed }: Jet): Vec2[] {
  return Array.from({ length: Math.floor(SECONDS * rate) }, (_, index) => (index + 1) / rate).map((born) => ({
    x: exactStep({ x: nozzleSpeed * born, v: velocity.x }, 0, drag, SECONDS - born).x,
    y: exactStep({ x: 0, v: velocity.y }, gravity, drag, SECONDS - born).x,
  }));
}

export default defineCodeExercise<Inputs, Vec2[]>({
  id: 'run-a-jet',
  title: 'Run a jet at any frame rate',
  description:
    'A function to edit, and one moment of a jet. Rings show where its particles should be, and dots show where your ' +
    'code puts them.',
  code,
  starter,
  name: 'runJet',
  cases: () => [
    [FOUNTAIN, even(8)],
    [FOUNTAIN, even(23)],
    [FOUNTAIN, even(120)],
    [FOUNTAIN, even(1)],
    [{ ...FOUNTAIN, rate: 17.5 }, uneven(1, 20)],
    [{ ...FOUNTAIN, velocity: { x: 330, y: 90 }, gravity: -150, drag: 1 }, even(10)],
    [ROCKET, even(6)],
    [ROCKET, uneven(2, 12)],
    [{ ...FOUNTAIN, velocity: { x: 170, y: -270 }, drag: 0 }, even(8)],
    [{ ...ROCKET, velocity: { x: 0, y: -1500 }, gravity: 900, drag: 12 }, even(8)],
    [FOUNTAIN, even(4).flatMap((dt) => [dt, 0])],
  ],
  result: { expected: 'a list of points', schema: listOf(POINT) },
  judge([jet], found) {
    const right = particlesOf(jet);
    if (found.length !== right.length)
      return `You have ${countOf(found.length, 'particle')}, and ${right.length} are due in ${SECONDS} s at ${jet.rate} a second.`;
    // The right places are far apart, so one of the reader's particles cannot serve for two.
    const misses = right.map((place) => Math.min(...found.map((point) => distance(place, point))));
    const worst = misses.indexOf(Math.max(...misses));
    if (misses[worst] <= TOLERANCE) return null;
    const { x, y } = right[worst];
    return `Particle ${worst + 1} should be at (${formatNumber(x, 1)}, ${formatNumber(y, 1)}). Your nearest is ${formatNumber(misses[worst], 2)} px from there.`;
  },
  View({ inputs: [jet, frames], result }) {
    const right = particlesOf(jet);
    const nozzle = { x: round(jet.nozzleSpeed * SECONDS), y: 0 };
    return (
      <>
        <div class="night">
          <Stage view={VIEW} label="The jet">
            <Drawing>
              <rect class="night-sky" {...VIEW} rx={4} />
              <path class="curve dashed" d={`M0 0H${nozzle.x}`} stroke={paint('violet')} />
              <circle cx={nozzle.x} r={4} fill={paint('violet')} />
              {right.map(({ x, y }) => (
                <circle cx={round(x)} cy={round(y)} r={4.5} fill="none" stroke={paint('teal')} />
              ))}
              <path d={dotsText(result ?? [])} stroke={paint('gold')} stroke-width={5} stroke-linecap="round" />
            </Drawing>
            <Label at={nozzle} dy={18} anchor="middle" color="violet">
              nozzle
            </Label>
          </Stage>
        </div>
        <Readouts>
          <Readout label="Yours" color="gold" glyph="dot">
            {result?.length ?? '–'}
          </Readout>
          <Readout label="Due, as rings" color="teal">
            {right.length}
          </Readout>
          <Readout label="Frames">{frames.length}</Readout>
          <Readout label="Drag">{jet.drag}</Readout>
        </Readouts>
      </>
    );
  },
});
