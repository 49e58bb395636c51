import type { JSX } from 'preact';
import type { Vec2 } from '../../../lib/geometry/index.ts';
import { hashToUnit } from '../../../lib/random/index.ts';
import { useStage } from '../../kit/stage/Stage.tsx';
import { pathOf } from './units.ts';
import './walking.css';

type Props = {
  /** The default is flat. */
  ground?: (x: number) => number;
  /** How far the camera has moved to the right. The pebbles show it. */
  scroll?: number;
  /** The pebbles repeat after this far. */
  repeat?: number;
};

const SAMPLES = 550;
const PEBBLES = 4;

/** Of evenly spaced points, those inside a straight stretch add nothing to the line. */
function isBend({ y }: Vec2, at: number, all: readonly Vec2[]): boolean {
  return at === 0 || at === all.length - 1 || Math.abs(all[at - 1].y - 2 * y + all[at + 1].y) > 1e-9;
}

export function GroundArt({ ground, scroll = 0, repeat = 1.2 }: Props): JSX.Element {
  const { view } = useStage();
  const [left, width] = [view.x / 100, view.width / 100];
  const heightAt = ground ?? (() => 0);
  const samples = ground ? SAMPLES : 1;
  const surface = pathOf(
    Array.from({ length: samples + 1 }, (_, at) => left + (width * at) / samples)
      .map((x) => ({ x, y: heightAt(x) }))
      .filter(isBend),
  );
  const first = Math.floor(((left + scroll) / repeat) * PEBBLES);
  const pebbles = Array.from({ length: Math.ceil((width / repeat) * PEBBLES) + 1 }, (_, at) => {
    const kind = (((first + at) % PEBBLES) + PEBBLES) % PEBBLES;
    const x = ((first + at + hashToUnit(kind)) * repeat) / PEBBLES - scroll;
    return `${pathOf([{ x, y: heightAt(x) - 0.05 - 0.06 * hashToUnit(kind + 9) }])}h1`;
  });
  return (
    <>
      <path class="soil" d={`${surface}V${view.y + view.height}H${view.x}Z`} />
      <path class="pebbles" d={pebbles.join('')} />
      <path class="turf" d={surface} />
    </>
  );
}
