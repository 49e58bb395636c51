// Loaded when an effect is opened or saved.
import { readEffect, writeEffect } from '../../../lib/particles/index.ts';
import { MAX_EFFECT_MEGABYTES, tidyEffect } from '../../../lib/particles/internal.ts';
import type { SavedFile } from '../../kit/editor/EditorShell.tsx';
import { bytesOf } from '../../kit/file-bytes.ts';
import { misfitOf, type Draft } from './draft.ts';

export async function readEffectFile(file: File): Promise<Draft> {
  const draft = tidyEffect(readEffect(await bytesOf(file, MAX_EFFECT_MEGABYTES)));
  const misfit = misfitOf(draft);
  if (misfit) throw new Error(misfit);
  return draft;
}

export function effectFile(draft: Draft): SavedFile {
  return { name: 'effect.json', text: writeEffect(draft) };
}
