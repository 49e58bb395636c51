import type { Exercise } from './exercise.ts';

const FILES = import.meta.glob<Exercise>('./*/*.exercise.tsx', { import: 'default' });

/** Each exercise is `<article>/<id>.exercise.tsx`, and loads when it is wanted. */
export const EXERCISES: ReadonlyMap<string, { article: string; load: () => Promise<Exercise> }> = new Map(
  Object.entries(FILES).map(([path, load]) => {
    const [, article, id] = path.split(/\/|\.exercise/);
    return [id, { article, load }];
  }),
);
