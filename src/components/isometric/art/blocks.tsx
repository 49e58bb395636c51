import type { ComponentChildren, JSX } from 'preact';
import type { Box, Polygon } from '../../../lib/isometric/index.ts';
import { faceOf, shownAxes } from '../../../lib/isometric/internal.ts';
import { between, vec, worldLine, worldLoop, type Tone } from './screen.ts';

type BlockProps = { box: Box; tone: Tone; look?: string; lines?: string; children?: ComponentChildren };

/** A box with light and shade. `lines` is path text for its joints or grain. */
export function Block({ box, tone, look = '', lines, children }: BlockProps): JSX.Element {
  return (
    <g class={`iso-${tone} ${look}`}>
      {shownAxes(box).map((axis) => (
        <path class={`iso-${axis}`} d={worldLoop(faceOf(box, axis))} />
      ))}
      {lines && <path class="iso-lines" d={lines} />}
      {children}
    </g>
  );
}

export function Sheet({ corners, tone, look = '' }: { corners: Polygon; tone: Tone; look?: string }): JSX.Element {
  return (
    <g class={`iso-${tone} ${look}`}>
      <path class="iso-z" d={worldLoop(corners)} />
    </g>
  );
}

/** Level lines round a box's two near sides. */
export function courses({ min, max }: Box, step: number): string {
  return between(min.z, max.z, step)
    .map((z) => worldLine(vec(min.x, max.y, z), vec(max.x, max.y, z), vec(max.x, min.y, z)))
    .join('');
}

/** Courses of stone, each with its joints half a block along from the last. */
export function masonry(box: Box, height = 0.5): string {
  const { min, max } = box;
  const joints = [min.z, ...between(min.z, max.z, height)].flatMap((z, row) => {
    const joint = (x: number, y: number): string => worldLine(vec(x, y, z), vec(x, y, Math.min(max.z, z + height)));
    const shift = (row % 2) / 2;
    return [
      ...between(min.x - shift, max.x, 1).map((x) => joint(x, max.y)),
      ...between(min.y - shift, max.y, 1).map((y) => joint(max.x, y)),
    ];
  });
  return courses(box, height) + joints.join('');
}

export function gridLines({ min, max }: Box): string {
  return [
    ...between(min.x, max.x, 1).map((x) => worldLine(vec(x, min.y, max.z), vec(x, max.y, max.z))),
    ...between(min.y, max.y, 1).map((y) => worldLine(vec(min.x, y, max.z), vec(max.x, y, max.z))),
  ].join('');
}

export function Ground({ box, tone = 'floor' }: { box: Box; tone?: Tone }): JSX.Element {
  return <Block box={box} tone={tone} lines={gridLines(box)} />;
}

export function Crate({ box }: { box: Box }): JSX.Element {
  return <Block box={box} tone="violet" lines={courses(box, 0.25)} />;
}
