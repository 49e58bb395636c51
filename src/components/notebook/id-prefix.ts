/** Starts the id of each of the reader's notebooks. */
export const NOTEBOOK_PREFIX = 'notebook-';
