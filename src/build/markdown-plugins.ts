import katex from 'katex';
import type { MdastPluginDefinition } from 'satteri';

/** Renders maths while the site builds. A formula with a mistake fails the build. */
export function renderMaths(): MdastPluginDefinition {
  // Raw HTML would be parsed again as Markdown, so it goes in through a Fragment.
  const fragment = (formula: string, displayMode: boolean) => ({
    name: 'Fragment',
    attributes: [
      { type: 'mdxJsxAttribute' as const, name: 'set:html', value: katex.renderToString(formula, { displayMode }) },
    ],
    children: [],
  });
  return {
    name: 'render-maths',
    math: (node) => ({ type: 'mdxJsxFlowElement', ...fragment(node.value, true) }),
    inlineMath: (node) => ({ type: 'mdxJsxTextElement', ...fragment(node.value, false) }),
  };
}

/** Astro leaves Markdown links alone when the site lives under a sub-path. */
export function prefixLinks(base: string): MdastPluginDefinition {
  return {
    name: 'prefix-links',
    link(node, context) {
      if (/^\/(?!\/)/.test(node.url)) context.setField(node, 'url', base + node.url.slice(1));
    },
  };
}
