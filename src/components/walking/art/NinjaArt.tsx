import type { JSX } from 'preact';
import { lerp, type Vec2 } from '../../../lib/geometry/index.ts';
import type { Pose } from '../../../lib/walking/index.ts';
import { round } from '../../kit/format.ts';
import { pathOf, place } from './units.ts';
import './walking.css';

type Props = {
  pose: Pose;
  /** Faint, as a trace of another moment. */ onion?: boolean;
  /** Moves it along x. */ shift?: number;
};

export function NinjaArt({ pose, onion, shift = 0 }: Props): JSX.Element {
  const { hip, neck, head, legs, arms, facing } = pose;
  const byHead = (forward: number, up: number): Vec2 => ({ x: head.x + facing * forward, y: head.y + up });
  const leg = (side: number): JSX.Element => {
    const { knee, ankle, heel, toe } = legs[side];
    return (
      <>
        <path d={pathOf([hip, knee])} stroke-width={12} />
        <path d={pathOf([knee, ankle])} stroke-width={8} />
        <path
          class="shoe"
          d={`${pathOf([lerp(ankle, knee, 0.06), heel, toe, lerp(toe, knee, 0.05), lerp(ankle, toe, 0.3)])}Z`}
        />
      </>
    );
  };
  const arm = (side: number): JSX.Element => (
    <path d={pathOf([lerp(neck, hip, 0.04), arms[side].elbow, arms[side].hand])} stroke-width={7} />
  );
  // The headband's tails flutter with the distance covered.
  const tail = (droop: number): string =>
    pathOf(
      [0, 1, 2, 3].map((at) =>
        byHead(
          -0.12 - 0.07 * at,
          0.06 - droop * at + 0.012 * at * Math.sin(9 * hip.x * facing - 1.3 * at + 40 * droop),
        ),
      ),
    );
  const waist = lerp(hip, neck, 0.16);
  const centre = place(head);
  return (
    <g class={onion ? 'ninja onion' : 'ninja'} transform={shift ? `translate(${round(100 * shift)})` : undefined}>
      {!onion && (
        <g class="far">
          {arm(1)}
          {leg(1)}
        </g>
      )}
      {leg(0)}
      <path d={pathOf([hip, lerp(neck, hip, 0.08)])} stroke-width={16} />
      <circle class="hood" cx={round(centre.x)} cy={round(centre.y)} r={13} />
      {!onion && (
        <>
          <path
            class="sash"
            d={
              pathOf([
                { ...waist, x: waist.x - 0.07 },
                { ...waist, x: waist.x + 0.07 },
              ]) + pathOf([byHead(-0.11, 0.06), byHead(0.1, 0.075)])
            }
            stroke-width={4}
          />
          <path class="sash" d={tail(0.015) + tail(0.05)} stroke-width={2.5} />
          <path class="face" d={pathOf([byHead(0.025, 0.012), byHead(0.1, 0.012)])} stroke-width={5.5} />
          <path class="eye" d={pathOf([byHead(0.07, 0.012), byHead(0.085, 0.01)])} stroke-width={2.2} />
        </>
      )}
      <g class="sleeve">{arm(0)}</g>
    </g>
  );
}
