import { getCollection, type CollectionEntry } from 'astro:content';
import { siteAddress } from '../components/site/addresses.ts';
import { TOPICS } from './topics.ts';

export type Article = CollectionEntry<'articles'>;

export async function articlesInOrder(): Promise<Article[]> {
  const topicPlace = ({ data }: Article): number => Object.keys(TOPICS).indexOf(data.topic);
  return (await getCollection('articles')).sort((a, b) => topicPlace(a) - topicPlace(b) || a.data.order - b.data.order);
}

export function linkTo({ id, data }: Article): { title: string; href: string } {
  return { title: data.title, href: siteAddress(`articles/${id}/`) };
}
