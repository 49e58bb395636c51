// These reach a reader's cells as they are, and our own code calls little of them.
declare module '@observablehq/inputs';
declare module 'htl';
