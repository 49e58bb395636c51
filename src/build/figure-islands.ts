import { relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';

const DEFINITION = /\bdefineFigure(?:<[^()]*>)?\(\{/g;

/** Tells each figure where it is defined, for its source link. No line moves. */
export function stampSource(code: string, path: string): string {
  return code.replace(DEFINITION, (opening: string, offset: number) => {
    const line = code.slice(0, offset).split('\n').length;
    return `${opening} source: ${JSON.stringify({ path, line })},`;
  });
}

/** Adds `client:near`, and stamps each figure with its place in the source. */
export function figureIslands(): AstroIntegration {
  return {
    name: 'figure-islands',
    hooks: {
      'astro:config:setup'({ addClientDirective, updateConfig, config }) {
        addClientDirective({ name: 'near', entrypoint: './src/build/near-directive.ts' });
        const stamp = {
          name: 'stamp-figure-source',
          enforce: 'pre' as const,
          transform(code: string, id: string) {
            const path = relative(fileURLToPath(config.root), id).replaceAll('\\', '/');
            const isFigure = /^src\/components\/(?!kit\/).*\.tsx$/.test(path);
            return isFigure ? { code: stampSource(code, path), map: null } : null;
          },
        };
        updateConfig({ vite: { plugins: [stamp] } });
      },
    },
  };
}
