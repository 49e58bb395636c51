import { parseExpressionAt, type ArrowFunctionExpression, type Function as AnyFunction, type Statement } from 'acorn';
import { simple } from 'acorn-walk';
import MagicString from 'magic-string';

/**
 * Makes a cell's function call `$tick` in every loop and function, so that the frame can stop it, and `$begin` before
 * each of its own statements. `import()` becomes `$import()`, and a last statement that is an expression gives its
 * value to `$last`. No line moves.
 */
export function guard(body: string): { body: string; imports: string[] } {
  const tree = parseExpressionAt(body, 0, { ecmaVersion: 'latest', sourceType: 'module' }) as ArrowFunctionExpression;
  const edited = new MagicString(body);
  const imports: string[] = [];
  // The walk meets inner nodes first, so each wrapping goes outside those before it.
  const wrap = ({ start, end }: { start: number; end: number }, before: string, after: string): unknown =>
    edited.prependRight(start, before).appendLeft(end, after);
  const inLoop = ({ body: repeated }: { body: Statement }): unknown => wrap(repeated, '{$tick();', '}');

  const own = tree.body.type === 'BlockStatement' ? tree.body.body : [];
  const last = own.findLast(({ type }) => type !== 'ReturnStatement' && type !== 'EmptyStatement');
  const shown =
    last?.type === 'ExpressionStatement' && !/^(Assignment|Update)/.test(last.expression.type) ? last : null;

  simple(tree, {
    ExpressionStatement: (node) => node === shown && wrap(node.expression, '$last((', '))'),
    ...{ ForStatement: inLoop, ForInStatement: inLoop, ForOfStatement: inLoop },
    ...{ WhileStatement: inLoop, DoWhileStatement: inLoop },
    Function(node: AnyFunction) {
      if (node.body.type !== 'BlockStatement') wrap(node.body, '($tick(),', ')');
      else if (node !== tree) edited.appendLeft(node.body.start + 1, '$tick();');
      else for (const statement of node.body.body) wrap(statement, ';$begin();', '');
    },
    ImportExpression({ start, source }) {
      edited.prependRight(start, '$');
      if (source.type === 'Literal') imports.push(String(source.value));
    },
  });
  return { body: edited.toString(), imports };
}
