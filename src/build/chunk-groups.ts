/** The parts of the kit that many articles do without, or that load on touch. */
const OPTIONAL = [
  ...['plot', 'cell', 'pad', 'work', 'editor', 'file-bytes', 'use-keys', 'use-open-file', 'delete-key'],
  ...['controls/(Bars|OpenFile)', 'stage/(png|Bitmap|PaintSurface)', 'clock/use-loop'],
];

const paths = (...patterns: string[]): RegExp => new RegExp(patterns.join('|').replaceAll('/', '[\\\\/]'));

/**
 * Left alone, the bundler makes dozens of tiny shared files, which compress badly. Every page needs the first group,
 * nearly every article needs all of the second, and an article that needs a part of any other needs the rest.
 */
export const CHUNK_GROUPS = [
  {
    name: 'page',
    test: paths(
      'kit/state/(inbox|link|storage)',
      'kit/clock/(page-pause|dragged-figure)',
      'site/addresses',
      'preload-helper',
    ),
    priority: 3,
  },
  {
    name: 'kit',
    test: paths(
      `components/kit/(?!${OPTIONAL.join('|')})`,
      'lib/(geometry/(vec2|scalar)|checks|random/|run-to-end)',
      'node_modules/(preact|valibot)/',
    ),
    priority: 2,
  },
  { name: 'plots', test: paths('kit/plot/(?!draw-plot|plot-still)'), priority: 1 },
  { name: 'editor-shell', test: paths('kit/(editor/|controls/OpenFile|use-open-file|delete-key)'), priority: 1 },
  // A group takes in all that it imports, so what the roads share with other articles must have a group first.
  { name: 'graph-search', test: paths('lib/pathfinding/graph/search-any-graph'), priority: 1 },
  {
    name: 'curves',
    test: paths('roads/art/(Car|Grass)', 'curves/art/marks', 'lib/curves/(?!biarc|naive-offset|offset-error|trim)'),
    priority: 1,
  },
  { name: 'roads', test: paths('components/roads/(?!editor/road-file)') },
];
