import type { JSX } from 'preact';
import { round } from '../../kit/format.ts';
import { onScreen } from '../art/screen.ts';
import type { Stroll } from './stroll.ts';

/** Drawn facing right, and kept inside the cylinder that is sorted for it. */
export function Pilgrim({ actor, heading, walked }: Stroll): JSX.Element {
  const { x, y } = onScreen(actor.position);
  const approaching = heading.x + heading.y > 0;
  const swing = Math.sin(walked * 6);
  const bob = round(-Math.abs(Math.cos(walked * 6)));
  const foot = (side: number): string =>
    `M${side * 2} -14L${round(side * (2 + 5 * swing))} ${round(side * swing * (approaching ? 2 : -2) - 2)}h2`;
  return (
    <g class="iso-orange" transform={`translate(${round(x)} ${round(y)}) scale(${heading.x - heading.y} 1)`}>
      <ellipse class="iso-shadow" rx={10} ry={5} />
      <path class="iso-legs" d={foot(-1) + foot(1)} />
      <g transform={`translate(0 ${bob})`}>
        <path class="iso-y" d="M-5-34Q-9-22-9.5-10Q0-5 9.5-10Q9-22 5-34z" />
        <path class="iso-x" d="M-7.4-25Q0-22 7.4-25l.5 2.6Q0-19.4-7.9-22.400z" />
        <path class="iso-z" d={`M-3-32L${round(-2 - 5 * swing)}-19h4.500L2-32z`} />
        <path class="iso-z" d="M-7-38Q-7-46-3-48Q7-47 7-38Q7-31 0-31T-7-38z" />
        {approaching && <ellipse class="iso-skin" cx={2.2} cy={-38} rx={3.8} ry={4.4} />}
        {approaching && <path class="iso-dark" d="M1-39.500h1.200v1.800H1zm3 0h1.200v1.800H4z" />}
      </g>
    </g>
  );
}
