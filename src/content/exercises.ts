// This reads only front matter, because a page that imports the exercises gets all their stylesheets.
import { getCollection, type CollectionEntry } from 'astro:content';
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
  const listed = (await getCollection('exercises')).map((page): ListedExercise => {
    const { id, data } = page;
    const article = articles.find((candidate) => candidate.id === data.article);
    if (!article) throw new Error(`The exercise ${id} is for “${data.article}”, and there is no such article.`);
    return { id, kind: data.kind, title: data.title, href: siteAddress(`exercises/${id}/`), article, page };
  });
  const placeOf = ({ article, kind }: ListedExercise): number =>
    2 * articles.indexOf(article) + Number(kind === 'code');
  return listed.sort((a, b) => placeOf(a) - placeOf(b));
}
