import * as v from 'valibot';
import { envelope } from '../../../lib/thrusters/index.ts';
import { shadowOf, sliceOf } from '../../../lib/thrusters/internal.ts';
import { Slider } from '../../kit/controls/Slider.tsx';
import { defineFigure } from '../../kit/define-figure.tsx';
import { formatNumber } from '../../kit/format.ts';
import { polyline } from '../../kit/stage/path-text.ts';
import { Drawing } from '../../kit/stage/Stage.tsx';
import { numberFrom } from '../../kit/state/fields.ts';
import { Region } from '../art/marks.tsx';
import { PlaneStage } from '../art/PlaneStage.tsx';
import { SHIPS } from '../world/ships.ts';

const solid = envelope(SHIPS.teal.thrusters);

export default defineFigure({
  id: 'slice',
  version: 1,
  title: 'A shadow promises more than a slice',
  description:
    'Two views of the teal ship’s envelope. In the first a line marks the sideways force being held. In the second, ' +
    'the slice at that force is much narrower than the dashed shadow of the whole solid.',
  schema: v.object({ sideways: numberFrom(-1.5, 1.5) }),
  initial: { sideways: 0 },
  View: ({ state: { sideways }, set }) => (
    <>
      <div class="panels abreast apart">
        <div>
          <p class="panel-title">Where we cut</p>
          <PlaneStage axis={1} zoom={0.9}>
            {({ place }) => (
              <Drawing>
                <Region points={shadowOf(solid, 1).map(place)} color="muted" outline />
                <path class="curve" d={polyline([-4, 4].map((y) => place({ x: sideways, y })))} stroke="var(--teal)" />
              </Drawing>
            )}
          </PlaneStage>
        </div>
        <div>
          <p class="panel-title">The cut face</p>
          <PlaneStage axis={0} zoom={0.9}>
            {({ place }) => (
              <Drawing>
                <Region points={shadowOf(solid, 0).map(place)} color="muted" outline />
                <Region points={sliceOf(solid, 0, sideways).map(place)} color="teal" />
              </Drawing>
            )}
          </PlaneStage>
        </div>
      </div>
      <Slider
        label="Hold the sideways force at"
        color="blue"
        value={sideways}
        min={-1.5}
        max={1.5}
        step={0.05}
        text={formatNumber(sideways, 2)}
        onChange={(next) => set({ sideways: next })}
      />
    </>
  ),
});
