import type { JSX } from 'preact';
import type { Box, Vec3 } from '../../../lib/isometric/index.ts';
import { boxOf, faceOf } from '../../../lib/isometric/internal.ts';
import { Block, masonry, Sheet } from '../art/blocks.tsx';
import { Flame } from '../art/Flame.tsx';
import { between, onScreen, vec, within, worldLine, worldLoop } from '../art/screen.ts';
import { CARPET, type Kind } from './hall.ts';

type Sprite = (props: { box: Box }) => JSX.Element;
/** Puts a point of a flat design, across and up, on a wall. */
type Onto = (across: number, up: number) => Vec3;

function halfCircle(onto: Onto, middle: number, up: number, radius: number, steps = 14): Vec3[] {
  return Array.from({ length: steps + 1 }, (_, index) => {
    const angle = (Math.PI * index) / steps;
    return onto(middle - radius * Math.cos(angle), up + radius * Math.sin(angle));
  });
}

function opening(onto: Onto, middle: number, sill: number, spring: number, radius: number): string {
  return worldLoop([
    onto(middle - radius, sill),
    ...halfCircle(onto, middle, spring, radius),
    onto(middle + radius, sill),
  ]);
}

function Window({ onto, at }: { onto: Onto; at: number }): JSX.Element {
  return (
    <>
      <path class="iso-z iso-stone" d={opening(onto, at, 1.75, 3.3, 0.6)} />
      <path class="iso-sky" d={opening(onto, at, 1.9, 3.3, 0.45)} />
      <path
        class="iso-lines"
        d={worldLine(onto(at, 1.9), onto(at, 3.75)) + worldLine(onto(at - 0.45, 3.1), onto(at + 0.45, 3.1))}
      />
    </>
  );
}

function Banner({ onto, at }: { onto: Onto; at: number }): JSX.Element {
  const shape = (...points: number[][]): Vec3[] => points.map(([across, up]) => onto(at + across, up));
  return (
    <>
      <Sheet tone="cloth" corners={shape([-0.4, 4.1], [0.4, 4.1], [0.4, 2], [0, 2.35], [-0.4, 2])} />
      <Sheet tone="gold" corners={shape([0, 3.65], [0.22, 3.25], [0, 2.85], [-0.22, 3.25])} />
    </>
  );
}

const Wall: Sprite = ({ box }) => {
  const onto: Onto = (x, z) => vec(x, box.max.y, z);
  return (
    <Block box={box} tone="sandstone" lines={masonry(box)}>
      {[1.9, 5.2, 8.5, 11.8].map((at) => (
        <Window onto={onto} at={at} />
      ))}
    </Block>
  );
};

const ShrineWall: Sprite = ({ box }) => {
  const onto: Onto = (y, z) => vec(box.max.x, y, z);
  return (
    <Block box={box} tone="sandstone" lines={masonry(box)}>
      <path class="iso-y iso-marble" d={opening(onto, 5, 1.25, 2.9, 1.35)} />
      <path class="iso-z iso-cloth" d={opening(onto, 5, 1.25, 2.9, 1.1)} />
      {[1.3, 2.7, 7.3, 8.7].map((at) => (
        <Banner onto={onto} at={at} />
      ))}
    </Block>
  );
};

/** Its box is solid to the sort. The opening is simply not painted, as in a sprite with a clear patch. */
const Arch: Sprite = ({ box }) => {
  const { min, max } = box;
  const radius = (max.x - min.x) / 2;
  const curve = (y: number, grown = 0, steps?: number): Vec3[] =>
    halfCircle((x, z) => vec(x, y, z), min.x + radius, min.z, radius + grown, steps);
  const [inner, outer] = [curve(max.y, 0, 9), curve(max.y, 0.27, 9)];
  const joints = inner.slice(2, -2).map((point, index) => worldLine(point, outer[index + 2]));
  return (
    <g class="iso-marble">
      <path class="iso-x" d={worldLoop([...curve(max.y).slice(0, 11), ...curve(min.y).slice(0, 11).reverse()])} />
      <path class="iso-y" d={worldLoop([...curve(max.y), max, vec(min.x, max.y, max.z)])} />
      <path class="iso-z" d={worldLoop(faceOf(box, 'z'))} />
      <path class="iso-lines" d={joints.join('') + worldLine(...curve(max.y, 0.27).slice(3, -3))} />
    </g>
  );
};

const Shaft: Sprite = ({ box }) => {
  const flutes = between(0, 1, 0.25).flatMap((share) => [
    worldLine(within(box, share, 1, 0.04), within(box, share, 1, 0.96)),
    worldLine(within(box, 1, share, 0.04), within(box, 1, share, 0.96)),
  ]);
  return <Block box={box} tone="marble" lines={flutes.join('')} />;
};

const Step: Sprite = ({ box }) => {
  const { min, max } = box;
  return (
    <Block box={box} tone="marble">
      <Block box={boxOf([min.x, CARPET.min.y, max.z, max.x, CARPET.max.y, max.z])} tone="cloth" />
      <Block box={boxOf([max.x, CARPET.min.y, max.z - 0.25, max.x, CARPET.max.y, max.z])} tone="cloth" />
    </Block>
  );
};

function standOn(box: Box): string {
  const { x, y } = onScreen(within(box, 0.5, 0.5, 0));
  return `translate(${x.toFixed(1)} ${y.toFixed(1)})`;
}

const Brazier: Sprite = ({ box }) => (
  <g class="iso-gold" transform={standOn(box)}>
    <path class="iso-x" d="M-7 1Q0 5 7 1L2-3V-14H-2V-3z" />
    <path class="iso-y" d="M-12-21Q-10-11 0-11T12-21z" />
    <ellipse class="iso-x" cy={-21} rx={12} ry={4.5} />
    <Flame />
  </g>
);

const Idol: Sprite = ({ box }) => {
  const [top, foot] = [within(box, 0.5, 0.5, 1), within(box, 0.5, 0.5, 0)];
  const [left, near, right] = [within(box, 0, 1, 0.5), within(box, 1, 1, 0.5), within(box, 1, 0, 0.5)];
  return (
    <g class="iso-gold">
      <path class="iso-y" d={worldLoop([foot, left, near])} />
      <path class="iso-x" d={worldLoop([foot, near, right])} />
      <path class="iso-z" d={worldLoop([top, left, near])} />
      <path class="iso-y" d={worldLoop([top, near, right])} />
    </g>
  );
};

export const SPRITES: Record<Kind, Sprite> = {
  wall: Wall,
  'shrine wall': ShrineWall,
  masonry: ({ box }) => <Block box={box} tone="stone" lines={masonry(box, 1.25 / 3)} />,
  stone: ({ box }) => <Block box={box} tone="marble" />,
  step: Step,
  shaft: Shaft,
  arch: Arch,
  brazier: Brazier,
  idol: Idol,
};
