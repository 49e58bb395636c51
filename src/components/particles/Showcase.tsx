import * as v from 'valibot';
import { Choice, optionsOf } from '../kit/controls/Choice.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { Handle } from '../kit/stage/Handle.tsx';
import { numberFrom } from '../kit/state/fields.ts';
import { Night } from './art/Night.tsx';
import { EFFECT_NAMES, EFFECTS, type EffectName } from './world/effects.ts';

export default defineFigure<{ name: EffectName; origin: { x: number; y: number } }>({
  id: 'showcase',
  version: 1,
  title: 'Six effects from one engine',
  description:
    'A campfire, fire, smoke, sparks, a fountain or a spell, against a night sky. Drag its source about, and the ' +
    'particles that are already out are left behind as a trail.',
  autoplay: true,
  schema: v.object({
    name: v.picklist(EFFECT_NAMES),
    origin: v.object({ x: numberFrom(-200, 200), y: numberFrom(-205, 35) }),
  }),
  initial: { name: 'campfire', origin: { x: 0, y: 8 } },
  View: ({ state: { name, origin }, set }) => (
    <>
      <Night effect={EFFECTS[name]} origin={origin}>
        <Handle
          name="Source"
          at={origin}
          color="violet"
          onMove={({ x, y }) => set({ origin: { x: Math.round(x) + 0, y: Math.round(y) + 0 } })}
        />
      </Night>
      <Choice label="Effect" value={name} options={optionsOf(EFFECT_NAMES)} onChange={(next) => set({ name: next })} />
    </>
  ),
});
