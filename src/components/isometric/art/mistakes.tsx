import type { JSX } from 'preact';
import type { Piece } from '../../../lib/isometric/index.ts';
import { mistakesOf, type Mistakes } from '../../../lib/isometric/internal.ts';
import { Readout } from '../../kit/controls/Readout.tsx';
import { useFigure } from '../../kit/figure-context.ts';
import { formatNumber } from '../../kit/format.ts';
import { useStage } from '../../kit/stage/Stage.tsx';
import { loop, TILE } from './screen.ts';

export function mistakesIn(pieces: readonly Piece[]): Mistakes {
  return mistakesOf(
    pieces.map(({ box }) => box),
    TILE,
  );
}

/** Stripes as well as red, so that the mark does not rest on colour. One to a figure. */
export function WrongMarks({ regions }: Mistakes): JSX.Element {
  const id = `${useFigure().id}-hatch`;
  const gap = Math.round(useStage().view.width / 30 + 15) / 6;
  return (
    <g>
      <pattern id={id} width={gap} height={gap} patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
        <path class="iso-hatch" d={`M0-9V99H99V-9z`} stroke-width={gap / 2} />
      </pattern>
      <path d={regions.map(loop).join('')} fill={`url(#${id})`} />
    </g>
  );
}

export function WrongCount({ area }: Mistakes): JSX.Element {
  return (
    <Readout label="Wrong pixels" color={area > 0 ? 'red' : 'muted'} glyph="frame">
      {area > 0 ? formatNumber(Math.max(1, area)) : 'none'}
    </Readout>
  );
}
