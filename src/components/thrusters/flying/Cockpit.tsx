import type { ComponentChildren, JSX } from 'preact';
import { useSimulation } from '../../kit/clock/use-simulation.ts';
import { useGamePad } from '../../kit/pad/use-game-pad.tsx';
import { paint } from '../../kit/palette.ts';
import { Label } from '../../kit/stage/Label.tsx';
import { Pin } from '../../kit/stage/Stage.tsx';

import { flip } from '../art/ShipArt.tsx';
import { LARGER, Space, Trail, type Field } from '../art/Space.tsx';
import { fly, isUnderWay, startTrack, type Lane, type Track } from './lane.ts';

const FLIGHT_KEYS = {
  KeyQ: 'slide left',
  KeyW: 'forward',
  KeyE: 'slide right',
  KeyA: 'turn left',
  KeyS: 'back',
  KeyD: 'turn right',
};
const STRAIGHT_KEYS = { KeyW: FLIGHT_KEYS.KeyW, KeyS: FLIGHT_KEYS.KeyS };
const LIVE_TRAIL = 150;

type Props = {
  lanes: readonly Lane[];
  field: Field;
  /** What each lane shows until the reader flies. Without it, the ships wait at the start. */
  demos?: readonly Track[];
  /** Newer demos are on their way. */
  waiting?: boolean;
  ghostEvery?: number;
  /** Long, thin lanes, one above another, in which a ship can only go forward and back. */
  strips?: boolean;
  /** A change to this ends the reader's flight. */
  restartOn?: unknown;
  onNextShip?: () => void;
  /** More to draw in a lane's space, and to show under all of them. `live` says that the reader is flying. */
  scenery?: (track: Track, live: boolean) => ComponentChildren;
  below?: (tracks: readonly Track[], live: boolean) => ComponentChildren;
  /** Controls. They sit inside, so that the flight keys still work once one has the focus. */
  children?: ComponentChildren;
  /** The same, but before the ships. */
  above?: ComponentChildren;
};

/** Ships side by side, all flown by the same keys. */
export function Cockpit({
  lanes,
  field,
  demos,
  waiting,
  ghostEvery = 10,
  strips,
  restartOn,
  onNextShip,
  scenery,
  below,
  above,
  children,
}: Props): JSX.Element {
  const taps: Record<string, string> = { KeyZ: 'start over', ...(onNextShip && { KeyT: 'next ship' }) };

  function press(code: string): void {
    if (code === 'KeyZ') return flight.restart();
    if (code === 'KeyT') return onNextShip?.();
    flight.play((tracks) => tracks ?? lanes.map(startTrack));
  }
  const { between, isPressed, listeners, pad } = useGamePad(strips ? STRAIGHT_KEYS : FLIGHT_KEYS, taps, press);

  const flight = useSimulation<Track[] | null>({
    start: () => null,
    step(tracks, dt) {
      const keys = { forward: between('KeyS', 'KeyW'), right: between('KeyQ', 'KeyE'), turn: between('KeyD', 'KeyA') };
      return tracks && tracks.map((track, index) => fly(lanes[index], field, track, keys, dt));
    },
    restartOn: [restartOn],
    isAtRest: (tracks) => !tracks || !(isPressed || lanes.some((lane, index) => isUnderWay(lane, tracks[index]))),
  });

  const live = flight.world;
  const tracks = live ?? demos ?? lanes.map(startTrack);
  return (
    <div {...listeners} aria-busy={waiting}>
      {above}
      <div
        class={strips ? 'lanes strips' : 'lanes panels abreast'}
        role="application"
        aria-label={`Flight controls: ${strips ? 'W and S' : 'W, S, A, D, Q and E'}`}
        tabIndex={0}
      >
        {lanes.map((lane, index) => {
          const track = tracks[index];
          return (
            <div>
              {lane.title && !strips && (
                <p class="panel-title" style={{ color: paint(lane.color ?? 'ink') }}>
                  {lane.title}
                </p>
              )}
              <Space field={field} label={lane.title ?? 'The ship in flight'}>
                {scenery?.(track, live !== null)}
                <Trail
                  {...lane}
                  size={lanes.length > 1 && !strips ? LARGER : 1}
                  states={live ? track.states.slice(-LIVE_TRAIL) : track.states}
                  ghostEvery={live ? undefined : ghostEvery}
                />
                {strips && (
                  <Label at={{ x: -field.width / 2, y: -field.height / 2 }} dx={7} dy={11} color={lane.color}>
                    {lane.title}
                  </Label>
                )}
                {lane.control === 'target' && (
                  <Pin at={flip(track.target)}>
                    <path class="curve" d="M-9 0H9M0-9V9" stroke="var(--violet)" />
                  </Pin>
                )}
              </Space>
            </div>
          );
        })}
      </div>
      {below?.(tracks, live !== null)}
      {pad}
      {children}
    </div>
  );
}
