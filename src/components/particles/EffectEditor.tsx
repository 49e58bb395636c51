import { useState } from 'preact/hooks';
import { readEffect, writeEffect } from '../../lib/particles/index.ts';
import { MAX_EFFECT_MEGABYTES, tidyEffect, type FullEmitter } from '../../lib/particles/internal.ts';
import { Choice } from '../kit/controls/Choice.tsx';
import { DropZone, OpenFileButton } from '../kit/controls/OpenFile.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { useFigure } from '../kit/figure-context.ts';
import { bytesOf } from '../kit/file-bytes.ts';
import { downloadText } from '../kit/files.ts';
import { useOpenFile } from '../kit/use-open-file.ts';
import { LifeStrip } from './art/LifeStrip.tsx';
import { Night } from './art/Night.tsx';
import { DRAFT, misfitOf } from './editor/draft.ts';
import { EmitterControls } from './editor/EmitterControls.tsx';
import { EFFECT_NAMES, EFFECTS } from './world/effects.ts';

async function readDraft(file: File): Promise<{ emitters: FullEmitter[] }> {
  const draft = tidyEffect(readEffect(await bytesOf(file, MAX_EFFECT_MEGABYTES)));
  const misfit = misfitOf(draft);
  if (misfit) throw new Error(misfit);
  return draft;
}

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
  undoSteps: () => 200,
  schema: DRAFT,
  initial: tidyEffect({ emitters: [...EFFECTS.fire.emitters, ...EFFECTS.spell.emitters] }),
  View({ state, set }) {
    const { tell } = useFigure();
    const { emitters } = state;
    const [picked, pick] = useState(0);
    const chosen = Math.min(picked, emitters.length - 1);

    function change(next: FullEmitter[]): void {
      const misfit = misfitOf({ emitters: next });
      if (misfit) tell(misfit);
      else set({ emitters: next });
    }
    const { open } = useOpenFile({ read: readDraft, onOpen: set, unchanged: 'Your effect is unchanged.' });
    return (
      <DropZone onFile={open}>
        <div class="panels effect-editor">
          <div>
            <Night effect={state}>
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
            <button
              type="button"
              class="button"
              onClick={() => {
                change([...emitters, ...tidyEffect(EFFECTS[name]).emitters]);
                pick(emitters.length);
              }}
            >
              Add {name}
            </button>
          ))}
          <button type="button" class="button" onClick={() => change(emitters.toSpliced(chosen, 1))}>
            Remove emitter {chosen + 1}
          </button>
        </div>
        <div class="buttons">
          <OpenFileButton label="Open an effect…" onFile={open} />
          <button type="button" class="button" onClick={() => downloadText('effect.json', writeEffect(state))}>
            Save the effect
          </button>
        </div>
      </DropZone>
    );
  },
});
