import { useMemo } from 'preact/hooks';
import * as v from 'valibot';
import type { Effect } from '../../lib/particles/index.ts';
import { SHAPES } from '../../lib/particles/internal.ts';
import { Choice, optionsOf } from '../kit/controls/Choice.tsx';
import { Readout, Readouts } from '../kit/controls/Readout.tsx';
import { Slider } from '../kit/controls/Slider.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { formatNumber } from '../kit/format.ts';
import { Drawing, Stage } from '../kit/stage/Stage.tsx';
import { integerFrom } from '../kit/state/fields.ts';
import { Dots } from './art/Dots.tsx';
import { useRunning } from './art/Night.tsx';

const schema = v.object({ chance: integerFrom(0, 100), rate: integerFrom(5, 400), shape: v.picklist(SHAPES) });
const LONGEST_LIFE = 2.2;
const OUTLINES = {
  point: 'M0 0h.01',
  line: 'M-30 0H30',
  disc: 'M-30 0a30 30 0 1 0 0-.01Z',
  ring: 'M-30 0a30 30 0 1 0 0-.01Z',
};

export default defineFigure<v.InferOutput<typeof schema>>({
  id: 'stream',
  version: 1,
  title: 'An emitter, and a little chance',
  description:
    'Dots stream from an emitter. With no chance they follow one another like beads. With more, each has its own ' +
    'direction, speed and life, and they make a spray. You also set their rate and the shape where they are born.',
  autoplay: true,
  schema,
  initial: { chance: 50, rate: 160, shape: 'point' },
  View({ state, set }) {
    const { chance, rate, shape } = state;
    const life = [LONGEST_LIFE - chance / 100, LONGEST_LIFE] as const;
    const effect = useMemo((): Effect => {
      const share = chance / 100;
      return {
        emitters: [
          {
            rate,
            shape,
            radius: 30,
            direction: -1.35,
            spread: 1.2 * share,
            speed: [230 - 110 * share, 230],
            life,
            gravity: { x: 0, y: 200 },
          },
        ],
      };
    }, [state]);
    const [layer] = useRunning(effect).layers;
    return (
      <>
        <Stage view={{ x: -150, y: -168, width: 400, height: 205 }} label="The stream">
          <Drawing>
            <Dots layer={layer} color="orange" />
            <path
              class="curve"
              d={OUTLINES[shape]}
              stroke="var(--violet)"
              style={{
                fill: shape === 'disc' ? 'var(--violet)' : 'none',
                fillOpacity: 0.15,
                strokeWidth: shape === 'point' ? '12px' : undefined,
              }}
            />
          </Drawing>
        </Stage>
        <Readouts>
          <Readout label="Alive" color="orange" glyph="dot">
            {layer.count}
          </Readout>
          <Readout label="Rate × mean life">{formatNumber((rate * (life[0] + life[1])) / 2)}</Readout>
        </Readouts>
        <div class="sliders">
          <Slider
            label="Chance"
            value={chance}
            min={0}
            max={100}
            text={`${chance}%`}
            onChange={(next) => set({ chance: next })}
          />
          <Slider
            label="Rate"
            color="orange"
            value={rate}
            min={5}
            max={400}
            step={5}
            text={`${rate} a second`}
            onChange={(next) => set({ rate: next })}
          />
        </div>
        <Choice label="Born on a" value={shape} options={optionsOf(SHAPES)} onChange={(next) => set({ shape: next })} />
      </>
    );
  },
});
