import { readdirSync, readFileSync } from 'node:fs';
import type { APIRoute, GetStaticPaths } from 'astro';

/** The route that serves each file in a folder, as `[file]`. */
export function generatedFiles(folder: string): { getStaticPaths: GetStaticPaths; GET: APIRoute } {
  return {
    getStaticPaths: () => readdirSync(folder).map((file) => ({ params: { file } })),
    // Only `npm run dev` uses the header. A host goes by the file's name.
    GET: ({ params: { file } }) =>
      new Response(readFileSync(`${folder}/${file}`, 'utf8'), {
        headers: file?.endsWith('.html') ? { 'Content-Type': 'text/html' } : {},
      }),
  };
}
