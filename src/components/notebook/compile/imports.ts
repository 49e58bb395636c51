import { parse, type ImportDeclaration } from 'acorn';
import MagicString from 'magic-string';

/** Notebooks from elsewhere import these by name. */
const PACKAGES = new Map([
  ['@observablehq/plot', 'plot'],
  ['@observablehq/inputs', 'inputs'],
  ['htl', 'markup'],
]);

function exportedName(specifier: ImportDeclaration['specifiers'][number]): string {
  if (specifier.type !== 'ImportSpecifier') return specifier.type === 'ImportDefaultSpecifier' ? 'default' : '*';
  return specifier.imported.type === 'Identifier' ? specifier.imported.name : String(specifier.imported.value);
}

/**
 * Hoists imports onto the first line as `import()` calls, and drops the word `export`. Notebook Kit would move the
 * reader's lines to do the first, and refuse the second, which code from a game or an article has.
 */
export function rewriteImports(code: string): { code: string; imported: Record<string, string> } {
  const imported: Record<string, string> = {};
  if (!/^\s*(import|export)\b|;\s*(import|export)\b/m.test(code)) return { code, imported };
  const edited = new MagicString(code);
  const blank = (start: number, end: number): unknown =>
    edited.overwrite(start, end, `;${code.slice(start, end).replace(/[^\n]/g, '')}`);

  let hoisted = '';
  for (const node of parse(code, { ecmaVersion: 'latest', sourceType: 'module', locations: true }).body) {
    if (node.type === 'ExportNamedDeclaration' && !node.source) blank(node.start, node.declaration?.start ?? node.end);
    if (node.type === 'ExportDefaultDeclaration') blank(node.start, node.declaration.start);
    if (node.type !== 'ImportDeclaration') continue;
    blank(node.start, node.end);
    const written = String(node.source.value).replace(/^npm:/, '');
    const from = PACKAGES.get(written) ?? written;
    const options = {
      names: node.specifiers.map(exportedName),
      line: node.loc!.start.line,
      isPackage: from !== written,
    };
    const locals = node.specifiers.map(({ local }) => local.name);
    for (const [index, local] of locals.entries()) imported[local] = `${from} ${options.names[index]}`;
    hoisted += `const [${locals.join()}] = await import(${JSON.stringify(from)}, ${JSON.stringify(options)});`;
  }
  return { code: hoisted + edited.toString(), imported };
}
