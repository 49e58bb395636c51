import { tidyEffect, type FullEmitter } from '../../lib/particles/internal.ts';
import { useRunState } from '../kit/clock/use-run.ts';
import { Action } from '../kit/controls/Action.tsx';
import { Choice } from '../kit/controls/Choice.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { EditorShell } from '../kit/editor/EditorShell.tsx';
import { useFigure } from '../kit/figure-context.ts';
import { useOpenFile } from '../kit/use-open-file.ts';
import { LifeStrip } from './art/LifeStrip.tsx';
import { Night } from './art/Night.tsx';
import { DRAFT, misfitOf } from './editor/draft.ts';
import { EmitterControls } from './editor/EmitterControls.tsx';
import { EFFECT_NAMES, EFFECTS } from './world/effects.ts';

const files = () => import('./editor/effect-file.ts');

export default defineFigure({
  id: 'effect-editor',
  version: 1,
  title: 'The effect editor',
  description:
    'A running effect beside sliders for each of its emitters, on four pages: birth, motion, look and spin. Add and ' +
    'remove emitters, and save or open the effect as a file. Control Z undoes.',
  wide: true,
  autoplay: true,
  saved: true,
  schema: DRAFT,
  initial: tidyEffect({ emitters: [...EFFECTS.fire.emitters, ...EFFECTS.spell.emitters] }),
  View({ state, set }) {
    const { tell } = useFigure();
    const { emitters } = state;
    const [picked, pick] = useRunState(0);
    const chosen = Math.min(picked, emitters.length - 1);

    function change(next: FullEmitter[], select = chosen): void {
      const misfit = misfitOf({ emitters: next });
      tell(misfit);
      if (misfit) return;
      set({ emitters: next });
      pick(select);
    }
    const { open, busy } = useOpenFile({
      read: async (file: File) => (await files()).readEffectFile(file),
      unchanged: 'Your effect is unchanged.',
    });
    return (
      <EditorShell
        open={{ label: 'Open an effect…', onFile: open, busy }}
        saves={{ 'Save the effect': async () => (await files()).effectFile(state) }}
      >
        <div class="panels effect-editor">
          <div>
            <Night effect={state} rewinds>
              <LifeStrip emitter={emitters[chosen]} />
            </Night>
          </div>
          <div>
            <EmitterControls
              emitter={emitters[chosen]}
              onChange={(fields) => change(emitters.with(chosen, { ...emitters[chosen], ...fields }))}
            />
            <Choice
              label="Emitter"
              value={chosen}
              options={emitters.map(({ sprite }, value) => ({ value, label: `${value + 1}: ${sprite}` }))}
              onChange={pick}
            />
          </div>
        </div>
        <div class="buttons">
          {EFFECT_NAMES.slice(1).map((name) => (
            <Action
              label={`Add ${name}`}
              onClick={() => change([...emitters, ...tidyEffect(EFFECTS[name]).emitters], emitters.length)}
            />
          ))}
          <Action label={`Remove emitter ${chosen + 1}`} onClick={() => change(emitters.toSpliced(chosen, 1))} />
        </div>
      </EditorShell>
    );
  },
});
