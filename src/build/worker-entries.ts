import type { Plugin } from 'rolldown';

/**
 * WebKit runs a worker's entry file a second time if another chunk imports from it, and the worker then answers
 * every request twice. This keeps shared code out of the entry, and fails the build if any gets in.
 */
export function sealWorkerEntries(): Plugin {
  return {
    name: 'seal-worker-entries',
    options: (options) => ({ ...options, preserveEntrySignatures: 'strict' }),
    generateBundle(_options, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      for (const entry of chunks.filter(({ isEntry }) => isEntry)) {
        const importer = chunks.find((chunk) => [...chunk.imports, ...chunk.dynamicImports].includes(entry.fileName));
        if (importer) this.error(`${importer.fileName} imports from a worker's entry, ${entry.fileName}.`);
      }
    },
  };
}
