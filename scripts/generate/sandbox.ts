// Bundles what runs inside the sandboxed frame. It is a build of its own, so no article's script depends on it.
import { globSync, mkdirSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { build, type Plugin, type Rolldown } from 'vite';
import { CSS_TARGET } from '../../src/build/css-target.ts';
import { LIBRARY_ALIASES } from '../../src/build/library-aliases.ts';
import { trimNotebookKit } from '../../src/build/trim-notebook-kit.ts';
import { FRAME_POLICY } from '../../src/components/sandbox/policy.ts';

/** Every browser that we support reads WOFF2, and each font is inlined. */
const onlyWoff2: Plugin = {
  name: 'only-woff2',
  enforce: 'pre',
  transform: (code, id) =>
    id.endsWith('katex.min.css') ? code.replace(/,url\([^)]+\) format\("(woff|truetype)"\)/g, '') : null,
};

async function bundle(entry: Record<string, string>): Promise<Rolldown.RolldownOutput['output']> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    resolve: { alias: LIBRARY_ALIASES },
    plugins: [trimNotebookKit(), onlyWoff2],
    define: { 'process.env.NODE_ENV': '"production"' },
    build: {
      write: false,
      cssCodeSplit: true,
      cssTarget: CSS_TARGET,
      // The frame has no network, so its modules cannot be ES modules, which a browser fetches itself.
      lib: { entry, formats: ['cjs'] },
      rolldownOptions: {
        output: {
          entryFileNames: ({ name }) => `${name.replace('/', '-')}-[hash].js`,
          chunkFileNames: 'shared-[hash].js',
          assetFileNames: 'style-[hash][extname]',
        },
      },
    },
  })) as Rolldown.RolldownOutput[];
  return output;
}

function framePage(boot: string): string {
  const head = `<meta charset="utf-8"><meta http-equiv="Content-Security-Policy" content="${FRAME_POLICY}">`;
  const title = '<meta name="viewport" content="width=device-width, initial-scale=1"><title>Results</title>';
  return `<!doctype html><html lang="en"><head>${head}${title}</head><body><main></main><script>{${boot}}</script></body></html>\n`;
}

/** Each file in src/sandbox is a module, and so is each subpath of the library. modules.json lists their files. */
export async function writeSandbox(topics: readonly string[], folder: string): Promise<void> {
  const output = await bundle({
    ...Object.fromEntries(globSync('src/sandbox/*.ts').map((file) => [basename(file, '.ts'), resolve(file)])),
    ...Object.fromEntries(topics.map((topic) => [`moving-parts/${topic}`, resolve(`src/lib/${topic}/index.ts`)])),
    'moving-parts': resolve('src/lib/index.ts'),
  });
  const chunks = new Map(output.flatMap((file) => (file.type === 'chunk' ? [[file.fileName, file] as const] : [])));

  function filesOf(name: string, seen = new Set<string>()): string[] {
    const chunk = chunks.get(name);
    if (!chunk || seen.has(name)) return [];
    seen.add(name);
    const before = [...chunk.imports, ...chunk.dynamicImports].flatMap((imported) => filesOf(imported, seen));
    return [...before, ...(chunk.viteMetadata?.importedCss ?? []), name];
  }
  const entries = [...chunks.values()].filter(({ isEntry }) => isEntry);
  const modules = Object.fromEntries(entries.map(({ name, fileName }) => [name, filesOf(fileName)]));
  for (const inline of ['boot', 'standalone'])
    if (modules[inline]?.length > 1) throw new Error(`src/sandbox/${inline}.ts is inlined, so it can share no code.`);

  // The fonts are in the style sheet itself, so there is no slow one to do without.
  const sheet = (source: string | Uint8Array): string =>
    String(source).replaceAll('font-display:optional', 'font-display:block');
  mkdirSync(folder, { recursive: true });
  for (const file of output)
    writeFileSync(join(folder, file.fileName), file.type === 'chunk' ? file.code : sheet(file.source));
  writeFileSync(join(folder, 'modules.json'), JSON.stringify(modules));
  writeFileSync(join(folder, 'frame.html'), framePage(chunks.get(modules.boot[0])!.code));
}
