import type { JSX } from 'preact';
import { createRandom, randomBelow } from '../../../lib/random/index.ts';
import { formatNumber, round } from '../../kit/format.ts';
import { paint } from '../../kit/palette.ts';
import { Band, Dot } from '../../kit/plot/live-marks.tsx';
import { LivePlot } from '../../kit/plot/LivePlot.tsx';
import { Term } from '../../kit/prose/Term.tsx';
import { Label } from '../../kit/stage/Label.tsx';
import { Pin } from '../../kit/stage/Stage.tsx';
import { integerFrom } from '../../kit/state/fields.ts';
import '../../thrusters/art/ships.css';
import { twinAccelerations } from '../../thrusters/world/wingspan.ts';
import { defineCodeExercise } from '../define-code-exercise.tsx';
import { listOf } from '../result-schemas.ts';
import * as starter from './find-the-pareto-front.cell.ts';
import code from './find-the-pareto-front.cell.ts?cell';

type Designs = number[][];
type Shown = { designs: Designs; kept: readonly number[] };

/** The article's ship with two engines, from narrow to wide. */
function twins(supportMass: number, spacing: number): Designs {
  return Array.from({ length: 8 }, (_, place) => {
    const { forward, turning } = twinAccelerations(spacing * (place + 1), supportMass);
    return [round(forward), round(turning)];
  });
}

function scattered(seed: number, count: number, scores: number): Designs {
  const random = createRandom(seed);
  return Array.from({ length: count }, () => Array.from({ length: scores }, () => 1 + randomBelow(random, 7)));
}

const fromDigits = (text: string): Designs => text.split(' ').map((design) => Array.from(design, Number));

/** The first design that dominates this one, or −1. */
function betterThan(designs: Designs, index: number): number {
  return designs.findIndex((other) => {
    const leads = other.map((score, at) => score - designs[index][at]);
    return Math.min(...leads) >= 0 && Math.max(...leads) > 0;
  });
}

const isOnFront = (designs: Designs, index: number): boolean => betterThan(designs, index) < 0;
const firstMistake = ({ designs, kept }: Shown): number =>
  designs.findIndex((_, index) => kept.includes(index) !== isOnFront(designs, index));

function Scatter({ designs, kept }: Shown): JSX.Element {
  const mistake = firstMistake({ designs, kept });
  const placeOf = (index: number): string => designs[index].join();
  return (
    <LivePlot
      label="The designs"
      height={300}
      x={{ label: 'Score 0', domain: [0, 8], ticks: 4 }}
      y={{ label: 'Score 1', domain: [0, 8], ticks: 4 }}
    >
      {(scale) => (
        <>
          {mistake >= 0 && (
            <Band from={scale(designs[mistake][0], designs[mistake][1])} to={scale(8, 8)} color="teal" />
          )}
          {designs.map(([x, y], index) => {
            const here = [...designs.keys()].filter((other) => placeOf(other) === placeOf(index));
            return (
              <>
                <Dot at={scale(x, y)} color={isOnFront(designs, index) ? 'teal' : 'muted'} />
                {kept.includes(index) && (
                  <Pin at={scale(x, y)}>
                    <circle r={8} fill="none" stroke={paint('violet')} stroke-width={2} />
                  </Pin>
                )}
                {here[0] === index && (
                  <Label at={scale(x, y)} dx={9} dy={-10} anchor="start">
                    {here.join(', ')}
                  </Label>
                )}
              </>
            );
          })}
        </>
      )}
    </LivePlot>
  );
}

/** More than two scores cannot be plotted. */
function ScoreTable({ designs, kept }: Shown): JSX.Element {
  const mistake = firstMistake({ designs, kept });
  const rows = [
    ...designs[0].map((_, at) => ({
      name: `score\u00a0${at}`,
      color: 'ink' as const,
      cells: designs.map((scores) => formatNumber(scores[at])),
    })),
    { name: 'front', color: 'teal' as const, cells: designs.map((_, index) => (isOnFront(designs, index) ? '●' : '')) },
    { name: 'yours', color: 'violet' as const, cells: designs.map((_, index) => (kept.includes(index) ? '○' : '')) },
  ];
  return (
    <table class="matrix">
      <thead>
        <tr>
          <th scope="row">design</th>
          {designs.map((_, index) => (
            <th scope="col">{index}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, color, cells }) => (
          <tr style={{ color: paint(color) }}>
            <th scope="row">{name}</th>
            {cells.map((cell, index) => (
              <td class={index === mistake ? 'chosen' : undefined}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export default defineCodeExercise<[designs: Designs], number[]>({
  id: 'find-the-pareto-front',
  title: 'Find the Pareto front',
  description:
    'A function to edit, and some designs as dots by their two scores, or in a table if they have more. It marks ' +
    'the designs that your code keeps, and those that are on the front.',
  code,
  starter,
  name: 'paretoFront',
  cases: () =>
    [
      twins(0.02, 0.35),
      twins(0.04, 0.25),
      ...[1, 2, 3].map((seed) => scattered(seed, 10, 2)),
      // The front has a dent, which no weighted sum of the scores would choose.
      fromDigits('17 22 33 71 25 12'),
      ...[3, 3, 4, 6].map((scores, seed) => scattered(seed + 4, 6, scores)),
      // No two scores are enough to save design 3.
      fromDigits('661 616 166 444 343'),
      twins(0, 0.11),
      fromDigits('26 46 44 63 61'),
      fromDigits('26 54 33 54 71'),
      fromDigits('44'),
    ].map((designs) => [designs]),
  result: { expected: 'a list of the designs’ numbers', schema: listOf(integerFrom(0, 999)) },
  judge([designs], kept) {
    const stray = kept.find((index) => index >= designs.length);
    if (stray !== undefined) return `There is no design ${stray}. They are numbered from 0 to ${designs.length - 1}.`;
    if (new Set(kept).size < kept.length) return 'Your list names the same design twice.';
    const mistake = firstMistake({ designs, kept });
    if (mistake < 0) return null;
    const nameOf = (index: number): string => `design ${index} (${designs[index].join(', ')})`;
    const better = betterThan(designs, mistake);
    if (better < 0) return `You left out ${nameOf(mistake)}, but no other design dominates it.`;
    return `You kept ${nameOf(mistake)}, but ${nameOf(better)} dominates it.`;
  },
  View({ inputs: [designs], result: kept = [] }) {
    if (designs[0].length > 2) return <ScoreTable designs={designs} kept={kept} />;
    return (
      <>
        <Scatter designs={designs} kept={kept} />
        <p class="hint">
          <Term color="violet">Rings</Term> should be round{' '}
          <Term color="teal" glyph="dot">
            the front
          </Term>
          , and nothing else. At a mistake, the shaded corner holds all that would beat that design.
        </p>
      </>
    );
  },
});
