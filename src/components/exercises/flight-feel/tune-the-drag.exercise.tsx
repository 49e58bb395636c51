import * as v from 'valibot';
import { dragCurve, type DragCurve } from '../../../lib/thrusters/internal.ts';
import { Readout, Readouts } from '../../kit/controls/Readout.tsx';
import { Slider } from '../../kit/controls/Slider.tsx';
import { formatNumber } from '../../kit/format.ts';
import { Band, Curve } from '../../kit/plot/live-marks.tsx';
import { LivePlot } from '../../kit/plot/LivePlot.tsx';
import { Label } from '../../kit/stage/Label.tsx';
import { numberFrom } from '../../kit/state/fields.ts';
import { defineHandsExercise } from '../define-hands-exercise.tsx';

type Tuning = { thrust: number; friction: number; syrup: number };

const [BURN, COAST] = [5, 3];
const WANTED = { speeds: [3, 8], coast: 4 };
const SLACK = 0.3;
const SHIPS = [
  { name: 'one engine', color: 'teal' },
  { name: 'two engines', color: 'violet' },
] as const;
const SLIDERS = [
  { field: 'thrust', label: 'Thrust of one engine', color: 'orange', max: 10, step: 0.5, unit: 'm/s²' },
  { field: 'friction', label: 'Constant drag', color: 'red', max: 4, step: 0.2, unit: 'm/s²' },
  { field: 'syrup', label: 'Linear drag', color: 'blue', max: 2, step: 0.1, unit: 'a second' },
] as const;

/** A burn from rest and the coast after it. `coast` is null if the ship is still moving at the end. */
function runOf(
  { thrust, friction, syrup }: Tuning,
  engines: number,
): { curve: DragCurve; speed: number; coast: number | null } {
  const curve = dragCurve((speed) => friction + syrup * speed, {
    thrust: engines * thrust,
    burn: BURN,
    seconds: BURN + COAST,
  });
  const [release, end] = [curve.find(({ time }) => time > BURN - 0.01)!, curve[curve.length - 1]];
  return { curve, speed: release.speed, coast: end.speed > 0 ? null : end.distance - release.distance };
}

/** Judges the number that the reader is shown. */
const misses = (value: number, wanted: number): boolean => Math.abs(Number(value.toFixed(1)) - wanted) > SLACK + 1e-9;
const rangeOf = (wanted: number): string => `${formatNumber(wanted - SLACK, 1)} to ${formatNumber(wanted + SLACK, 1)}`;

export default defineHandsExercise<Tuning, 0 | 1 | 'coast'>({
  id: 'tune-the-drag',
  version: 1,
  title: 'Tune a ship to order',
  description:
    'Sliders for thrust, constant drag and linear drag. A plot shows the speed of a ship with one engine and with ' +
    'two, through a burn and a coast, over a band at each wanted speed.',
  schema: v.object({ thrust: numberFrom(0, 10), friction: numberFrom(0, 4), syrup: numberFrom(0, 2) }),
  initial: { thrust: 3.5, friction: 0, syrup: 0.7 },
  worked: { thrust: 6, friction: 2.4, syrup: 1.2 },
  cases: () => [0, 1, 'coast'],
  judge(tuning, given) {
    if (given !== 'coast') {
      const [{ speed }, wanted] = [runOf(tuning, given + 1), WANTED.speeds[given]];
      if (!misses(speed, wanted)) return null;
      return `With ${SHIPS[given].name} it reaches ${formatNumber(speed, 1)} m/s, and should reach ${rangeOf(wanted)}.`;
    }
    const { coast } = runOf(tuning, 2);
    if (coast === null)
      return `With two engines it is still moving ${COAST} s after the burn. It should stop in ${rangeOf(WANTED.coast)} m.`;
    if (!misses(coast, WANTED.coast)) return null;
    return `With two engines it coasts ${formatNumber(coast, 1)} m, and should coast ${rangeOf(WANTED.coast)}.`;
  },
  View({ state, set }) {
    const runs = SHIPS.map((_, index) => runOf(state, index + 1));
    const { coast } = runs[1];
    return (
      <>
        <LivePlot
          label="Speed through a burn and a coast"
          height={280}
          x={{ label: 'Time (s)', domain: [0, BURN + COAST], ticks: 8 }}
          y={{ label: 'Speed (m/s)', domain: [0, 12], ticks: 6 }}
        >
          {(scale) => (
            <>
              <Curve points={[scale(BURN, 0), scale(BURN, 12)]} color="muted" dashed />
              <Label at={scale(BURN, 11)} dx={6} anchor="start" color="muted">
                key up
              </Label>
              {SHIPS.map(({ color }, index) => {
                const wanted = WANTED.speeds[index];
                return (
                  <>
                    <Band
                      from={scale(0, wanted - SLACK)}
                      to={scale(BURN, wanted + SLACK)}
                      color={color}
                      opacity={0.25}
                    />
                    <Curve points={runs[index].curve.map(({ time, speed }) => scale(time, speed))} color={color} />
                    <Label at={scale(BURN, wanted - SLACK)} dx={-5} dy={11} anchor="end" color={color}>
                      wanted
                    </Label>
                  </>
                );
              })}
            </>
          )}
        </LivePlot>
        <Readouts>
          {SHIPS.map(({ name, color }, index) => (
            <Readout label={name} color={color} glyph="line">
              {formatNumber(runs[index].speed, 1)} m/s
            </Readout>
          ))}
          <Readout label="coast with two" color="violet">
            {coast === null ? 'no stop' : `${formatNumber(coast, 1)} m`}
          </Readout>
        </Readouts>
        <div class="sliders">
          {SLIDERS.map(({ field, unit, ...slider }) => (
            <Slider
              {...slider}
              value={state[field]}
              min={0}
              text={`${formatNumber(state[field], 1)} ${unit}`}
              onChange={(value) => set({ [field]: value })}
            />
          ))}
        </div>
      </>
    );
  },
});
