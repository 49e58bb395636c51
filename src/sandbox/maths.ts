import katex from 'katex';
import 'katex/dist/katex.min.css';

type Tag = (template: { raw: readonly string[] }, ...values: unknown[]) => Element;

function tagFor(displayMode: boolean): Tag {
  return (template, ...values) => {
    const holder = document.createElement('div');
    katex.render(String.raw(template, ...values), holder, { displayMode, strict: false });
    return holder.removeChild(holder.firstElementChild!);
  };
}

export const tex = Object.assign(tagFor(false), { block: tagFor(true) });
