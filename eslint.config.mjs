import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import { defineConfig, includeIgnoreFile } from 'eslint/config';
import globals from 'globals';
import { fileURLToPath } from 'node:url';
import ts from 'typescript-eslint';

/**
 * @param {...{ regex: string, message: string, allowTypeImports?: boolean }} patterns
 * @returns {import('eslint').Linter.RulesRecord}
 */
const forbidImports = (...patterns) => ({ '@typescript-eslint/no-restricted-imports': ['error', { patterns }] });

const NO_CONTENT = {
  regex: '(?<!/bench)/(content|pages|layouts)/',
  message: 'Imports run one way: content → components → lib.',
};
const LIBRARY_DOORS = {
  regex: '/lib/[^/]+/(?!(index|internal)\\.ts$)',
  message: 'Use a topic through its index.ts or internal.ts.',
};

export default defineConfig(
  includeIgnoreFile(fileURLToPath(new URL('.gitignore', import.meta.url))),
  js.configs.recommended,
  ts.configs.recommendedTypeChecked,
  astro.configs.recommended,
  {
    languageOptions: {
      globals: { ...globals.browser, ...globals.node },
      parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname },
    },
    rules: { eqeqeq: 'error' },
  },
  {
    files: ['{src,scripts,bench}/**/*.{ts,tsx}'],
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'error' },
  },
  { files: ['**/*.astro', '**/*.astro/*'], extends: [ts.configs.disableTypeChecked] },
  {
    // Tests carry no annotations, so only the rules about promises use their types.
    files: ['tests/**'],
    rules: Object.fromEntries(
      ['argument', 'assignment', 'call', 'member-access', 'return'].map((kind) => [
        `@typescript-eslint/no-unsafe-${kind}`,
        'off',
      ]),
    ),
  },
  {
    files: ['src/lib/**'],
    rules: {
      ...forbidImports(
        {
          regex: '/(components|content|pages|layouts|build|cli)/|^(preact|@preact|astro|node:)',
          message: 'The library depends on no page, framework or platform.',
        },
        { regex: '^\\.\\./[^/]+/(?!(index|internal)\\.ts$)', message: LIBRARY_DOORS.message },
      ),
      'no-restricted-globals': [
        'error',
        'window',
        'document',
        'performance',
        'Date',
        'setTimeout',
        'process',
        'crypto',
      ],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: 'Pass a Random in.' }],
    },
  },
  {
    files: ['src/components/**'],
    ignores: ['src/components/kit/plot/draw-plot.ts'],
    rules: forbidImports(NO_CONTENT, LIBRARY_DOORS, {
      regex: '^@observablehq/plot$',
      allowTypeImports: true,
      message: 'Plot loads on demand, through the kit.',
    }),
  },
);
