import type { APIRoute, GetStaticPaths } from 'astro';
import { readSample, sampleNotebooks } from '../../../build/sample-notebooks.ts';
import { EXERCISES } from '../../../components/exercises/all-exercises.ts';
import type { Notebook } from '../../../components/notebook/notebook.ts';

/** An exercise's notebook calls the reader's function on the first case. */
async function exerciseNotebooks(): Promise<[string, Notebook][]> {
  const exercises = await Promise.all([...EXERCISES.values()].map(({ load }) => load()));
  return exercises.flatMap(({ definition: { id, title, cell }, firstCall }): [string, Notebook][] => {
    if (!cell || !firstCall) return [];
    const { name, inputs } = firstCall();
    const parts = [
      `# ${title}`,
      `This is the code of [an exercise](/exercises/${id}/), to try on cases of your own. Only the exercise's page checks it.`,
      `\`\`\`ts\n// include ${cell.path}\n\`\`\``,
      `\`\`\`ts\nconst inputs = ${JSON.stringify(inputs)};\n\`\`\``,
      `\`\`\`ts\n${name}(...inputs)\n\`\`\``,
    ];
    return [[id, readSample(parts.join('\n\n'))]];
  });
}

export const getStaticPaths: GetStaticPaths = async () =>
  [...sampleNotebooks(), ...(await exerciseNotebooks())].map(([name, notebook]) => ({
    params: { name },
    props: { notebook },
  }));

export const GET: APIRoute = ({ props }) => new Response(JSON.stringify(props.notebook));
