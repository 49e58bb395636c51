import * as v from 'valibot';
import type { Emitter } from '../../lib/particles/index.ts';
import { Slider } from '../kit/controls/Slider.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { integerFrom } from '../kit/state/fields.ts';
import { LifeStrip } from './art/LifeStrip.tsx';
import { Night } from './art/Night.tsx';
import { FIRE } from './world/effects.ts';

const BARE: Emitter = { ...FIRE, size: [7], alpha: [1], color: ['#ffffff'], blend: 'cover' };
const CHANGES: [string, Emitter][] = [
  ['rising dots', {}],
  ['size', { size: FIRE.size }],
  ['colour', { color: FIRE.color }],
  ['fading', { alpha: FIRE.alpha }],
  ['adding light', { blend: 'add' }],
];
const EFFECTS = CHANGES.map((_, last) => ({
  emitters: [CHANGES.slice(0, last + 1).reduce((emitter, [, change]) => ({ ...emitter, ...change }), BARE)],
}));

export default defineFigure({
  id: 'over-life',
  version: 1,
  title: 'From dots to fire in four steps',
  description:
    'The same rising particles, beside one of them from birth to death. A slider gives them a size that swells and ' +
    'shrinks, then a colour that cools, then a fade, and last lets their light add up. They are then a fire.',
  autoplay: true,
  schema: v.object({ step: integerFrom(0, CHANGES.length - 1) }),
  initial: { step: 2 },
  View: ({ state: { step }, set }) => (
    <>
      <Night effect={EFFECTS[step]}>
        <LifeStrip emitter={EFFECTS[step].emitters[0]} />
      </Night>
      <Slider
        label="Step"
        color="orange"
        value={step}
        min={0}
        max={CHANGES.length - 1}
        text={`${step > 0 ? '+ ' : ''}${CHANGES[step][0]}`}
        onChange={(next) => set({ step: next })}
      />
    </>
  ),
});
