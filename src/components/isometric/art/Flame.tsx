import type { JSX } from 'preact';

/** Its foot is 20 units above the origin. */
export const Flame = (): JSX.Element => (
  <g>
    <path class="iso-flame" d="M-8-22Q-10-29-4-34Q-3-30-1-31Q-2-38 3-43Q3-36 7-31Q10-26 8-22Q0-17-8-22z" />
    <path class="iso-glow" d="M-4-21Q-5-26 1-32Q1-28 4-25Q6-18-4-21z" />
  </g>
);
