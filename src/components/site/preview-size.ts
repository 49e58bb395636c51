/** The size of a link-preview picture, in pixels. */
export const PREVIEW_SIZE = { width: 1200, height: 630 };
