import * as v from 'valibot';
import { rotate } from '../../../lib/geometry/index.ts';
import { defineFigure } from '../../kit/define-figure.tsx';
import { formatNumber } from '../../kit/format.ts';
import { Arrow } from '../../kit/stage/Arrow.tsx';
import { polyline } from '../../kit/stage/path-text.ts';
import { numberFrom } from '../../kit/state/fields.ts';
import { degrees, flip } from '../art/ShipArt.tsx';
import { SpanStage } from '../art/SpanStage.tsx';
import { Trial } from '../art/Trial.tsx';
import { twinShip, WIDEST } from '../world/wingspan.ts';

const FOOT = -1.4;

/** From straight ahead, round to the left. */
function wedgeText(angle: number): string {
  const rim = Array.from({ length: 17 }, (_, step) => flip(rotate({ x: 0, y: 4.3 }, (angle * step) / 16)));
  return `${polyline([{ x: 0, y: 0 }, ...rim])}Z`;
}

export default defineFigure({
  id: 'wingtips',
  version: 1,
  title: 'Wingtips always win',
  description:
    'Drag a ship’s two engines apart, on supports that weigh nothing, and watch two short burns. With both engines it ' +
    'always goes the same distance. With one, the angle that it turns grows in step with their spread.',
  schema: v.object({ span: numberFrom(0, WIDEST) }),
  initial: { span: 2.5 },
  View({ state: { span }, set }) {
    const ship = twinShip(span, 0);
    return (
      <>
        <SpanStage span={span} supportMass={0} onChange={(next) => set({ span: next })} />
        <div class="panels abreast">
          <Trial
            title="both engines, 1 s"
            color="blue"
            ship={ship}
            throttles={[1, 1]}
            seconds={1}
            y={FOOT}
            measure={({ position }) => ({
              text: `Goes ${formatNumber(position.y - FOOT, 1)} m`,
              marks: (
                <Arrow
                  from={flip({ x: -4.7, y: FOOT })}
                  to={flip({ x: -4.7, y: position.y })}
                  head={0.4}
                  color="blue"
                />
              ),
            })}
          />
          <Trial
            title="one engine, 0.3 s"
            color="red"
            ship={ship}
            throttles={[0, 1]}
            seconds={0.3}
            y={0}
            measure={({ angle }) => ({
              text: `Turns ${formatNumber(degrees(angle))}°`,
              marks: <path class="region" d={wedgeText(angle)} style={{ color: 'var(--red)' }} />,
            })}
          />
        </div>
      </>
    );
  },
});
