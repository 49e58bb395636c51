import { getCollection, type CollectionEntry } from 'astro:content';
import { EXERCISES } from '../components/exercises/all-exercises.ts';
import type { Exercise } from '../components/exercises/exercise.ts';
import { siteAddress } from '../components/site/addresses.ts';
import { articlesInOrder, type Article } from './reading-order.ts';

export type ListedExercise = Pick<Exercise, 'kind'> & {
  id: string;
  title: string;
  href: string;
  article: Article;
  page: CollectionEntry<'exercises'>;
};

export const KIND_NAMES = { hands: 'By hand', code: 'In code' };

/** In the articles' order, with each one's exercise by hand before its exercise in code. */
export async function exercisesInOrder(): Promise<ListedExercise[]> {
  const articles = await articlesInOrder();
  const listed = (await getCollection('exercises')).map(async (page): Promise<ListedExercise> => {
    const { id } = page;
    const listing = EXERCISES.get(id);
    const article = articles.find((candidate) => candidate.id === listing?.article);
    if (!listing || !article) throw new Error(`There is no src/components/exercises/<article>/${id}.exercise.tsx.`);
    const { kind, definition } = await listing.load();
    return { id, kind, title: definition.title, href: siteAddress(`exercises/${id}/`), article, page };
  });
  const placeOf = ({ article, kind }: ListedExercise): number =>
    2 * articles.indexOf(article) + Number(kind === 'code');
  return (await Promise.all(listed)).sort((a, b) => placeOf(a) - placeOf(b));
}
