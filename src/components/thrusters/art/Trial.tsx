import type { ComponentChildren, JSX } from 'preact';
import { createFlight, shipBody, type FlightState, type Ship } from '../../../lib/thrusters/index.ts';
import { paint, type Color } from '../../kit/palette.ts';
import { Drawing } from '../../kit/stage/Stage.tsx';
import { ShipArt } from './ShipArt.tsx';
import { Space } from './Space.tsx';

const FIELD = { width: 10.4, height: 9.6 };

type Props = {
  title: string;
  color: Color;
  ship: Ship;
  throttles: number[];
  seconds: number;
  /** How far up the field it starts. */
  y: number;
  /** Marks that measure what happened, and the same in words. */
  measure: (end: FlightState) => { marks: ComponentChildren; text: string };
};

/** A ship before and after a short burn from rest. */
export function Trial({ title, color, ship, throttles, seconds, y, measure }: Props): JSX.Element {
  const flight = createFlight(shipBody(ship));
  const start = flight.start({ position: { x: 0, y } });
  const end = flight.step(start, { type: 'throttles', throttles }, seconds);
  const { marks, text } = measure(end);
  return (
    <div>
      <p class="panel-title" style={{ color: paint(color) }} role="status">
        {text}
        <span class="hint block">{title}</span>
      </p>
      <Space field={FIELD} label={title}>
        <Drawing>
          <g opacity={0.3}>
            <ShipArt ship={ship} at={start.position} />
          </g>
          <ShipArt ship={ship} at={end.position} angle={end.angle} throttles={throttles} />
          {marks}
        </Drawing>
      </Space>
    </div>
  );
}
