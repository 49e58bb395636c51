export const SITE_DESCRIPTION =
  'Interactive articles on game algorithms. Every figure runs a library that you can install.';
