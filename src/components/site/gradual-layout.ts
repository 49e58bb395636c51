import { inSlices } from './in-slices.ts';

const BLOCKS_A_STEP = 2;

function* layOut(blocks: Element[]): Generator<number> {
  for (const [index, block] of blocks.entries()) {
    block.classList.add('laid');
    // Reading a size makes the browser lay the page out now, and not all at once later.
    if (index % BLOCKS_A_STEP === 0) yield document.body.offsetHeight;
  }
}

/** Laying out a whole article would freeze a phone, so page.css holds back all but its top until this reaches it. */
export function layOutGradually(): Promise<void> {
  return inSlices(layOut([...document.querySelectorAll('[data-gradual] article.prose > *')]));
}
