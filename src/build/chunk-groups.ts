/**
 * Left alone, the bundler makes dozens of tiny shared files, which compress badly. Every page needs
 * the first group, and nearly every article needs all of the second.
 */
export const CHUNK_GROUPS = [
  {
    name: 'page',
    test: /kit[\\/](state[\\/](inbox|link|storage)|clock[\\/]page-pause)|site[\\/]addresses|preload-helper/,
    priority: 2,
  },
  {
    name: 'kit',
    test: /components[\\/]kit[\\/](?!plot|cell|jobs|pad|work|editor|file-bytes|stage[\\/]png)|lib[\\/](geometry|checks)|node_modules[\\/](preact|valibot)[\\/]/,
    priority: 1,
  },
];
