/** How many colours of roof and vehicle art/roads.css has. */
export const TINTS = 6;
