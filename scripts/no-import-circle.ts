// An ESLint rule that counts imports of types too. It scans files without parsing them, so it adds little time.
import { readFileSync, statSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import type { Rule } from 'eslint';
import ts from 'typescript';

type Import = { file: string; offset: number };

const known = new Map<string, { modified: number; imports: Import[] }>();

function importsIn(text: string, file: string): Import[] {
  return ts
    .preProcessFile(text)
    .importedFiles.filter(({ fileName }) => /^\..*\.(tsx?|mjs|astro)$/.test(fileName))
    .map(({ fileName, pos }) => ({ file: resolve(dirname(file), fileName), offset: pos }));
}

function importsOf(file: string): Import[] {
  const modified = statSync(file, { throwIfNoEntry: false })?.mtimeMs;
  if (modified === undefined) return [];
  let entry = known.get(file);
  if (entry?.modified !== modified) {
    entry = { modified, imports: importsIn(readFileSync(file, 'utf8'), file) };
    known.set(file, entry);
  }
  return entry.imports;
}

/** A chain of imports from one file to another, if there is one that avoids the files already seen. */
function chainBetween(from: string, to: string, seen: Set<string>): string[] | null {
  if (from === to) return [to];
  if (seen.has(from)) return null;
  seen.add(from);
  for (const { file } of importsOf(from)) {
    const rest = chainBetween(file, to, seen);
    if (rest) return [from, ...rest];
  }
  return null;
}

export const noImportCircle: Rule.RuleModule = {
  meta: { type: 'problem', messages: { circle: 'This import leads back here: {{chain}}.' } },
  create: (context) => ({
    Program() {
      const { filename, sourceCode, cwd } = context;
      const seen = new Set<string>();
      for (const { file, offset } of importsIn(sourceCode.text, filename)) {
        const chain = chainBetween(file, filename, seen)?.map((link) => relative(cwd, link));
        if (chain)
          context.report({
            messageId: 'circle',
            data: { chain: chain.join(' → ') },
            loc: sourceCode.getLocFromIndex(offset),
          });
      }
    },
  }),
};
