import { Fragment, type ComponentChildren, type JSX } from 'preact';
import type { Vec2 } from '../../../lib/geometry/index.ts';
import { outline, type Piece } from '../../../lib/isometric/index.ts';
import { useFigure } from '../../kit/figure-context.ts';
import { loop, TILE } from './screen.ts';

/** `name` must be unique within the figure. */
export function Clipped(props: { name: string; to: readonly Vec2[]; children: ComponentChildren }): JSX.Element {
  const id = `${useFigure().id}-clip-${props.name}`;
  return (
    <g>
      <clipPath id={id}>
        <path d={loop(props.to)} />
      </clipPath>
      <g clip-path={`url(#${id})`}>{props.children}</g>
    </g>
  );
}

type Props = { pieces: readonly Piece[]; sprite: (index: number) => ComponentChildren };

/** Paints as a game would: each piece is its whole box's sprite, clipped to the piece if it was cut. */
export function Painting({ pieces, sprite }: Props): JSX.Element {
  return (
    <g>
      {pieces.map(({ index, box, cut }, depth) =>
        cut ? (
          <Clipped key={`cut ${depth}`} name={`${depth}`} to={outline(box, TILE)}>
            {sprite(index)}
          </Clipped>
        ) : (
          <Fragment key={index}>{sprite(index)}</Fragment>
        ),
      )}
    </g>
  );
}
