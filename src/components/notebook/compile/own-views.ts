import { parse } from 'acorn';
import { recursive } from 'acorn-walk';
import type { JobFailure } from '../../kit/jobs/messages.ts';

/** In its own cell a view is a stream of values, so sums with it give NaN and no error. This finds such a use. */
export function useOfOwnView(code: string): JobFailure | undefined {
  if (!/=\s*view\(/.test(code)) return undefined;
  const { body } = parse(code, { ecmaVersion: 'latest', sourceType: 'module', locations: true });
  const views = body
    .flatMap((node) => (node.type === 'VariableDeclaration' ? node.declarations : []))
    .flatMap(({ id, init }) =>
      id.type === 'Identifier' && /^view\(/.test(code.slice(init?.start, init?.end)) ? id.name : [],
    );
  let failure: JobFailure | undefined;
  for (const statement of body) {
    recursive(statement, null, {
      // A function or a block may have its own name like it.
      Function() {},
      BlockStatement() {},
      Identifier({ name, loc }) {
        if (views.includes(name))
          failure ??= {
            message: `Only other cells see the value of ${name}. Move this line to a cell of its own.`,
            line: loc!.start.line,
          };
      },
    });
  }
  return failure;
}
