import rss from '@astrojs/rss';
import type { APIRoute, GetStaticPaths } from 'astro';
import { siteAddress } from '../components/site/addresses.ts';
import { articlesInOrder, linkTo } from '../content/reading-order.ts';
import { SITE_DESCRIPTION } from '../content/site.ts';
import { TOPICS } from '../content/topics.ts';

/** A feed needs whole addresses, so there is none until the site has one. */
export const getStaticPaths: GetStaticPaths = () => (import.meta.env.SITE ? [{ params: { feed: 'feed' } }] : []);

export const GET: APIRoute = async ({ site }) => {
  const newestFirst = (await articlesInOrder()).sort((a, b) => Number(b.data.published) - Number(a.data.published));
  return rss({
    title: 'Moving Parts',
    description: SITE_DESCRIPTION,
    site: new URL(siteAddress(''), site),
    items: newestFirst.map((article) => ({
      title: article.data.title,
      link: linkTo(article).href,
      description: article.data.summary,
      pubDate: article.data.published,
      categories: [TOPICS[article.data.topic]],
    })),
  });
};
