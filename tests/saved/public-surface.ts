import { globSync, readFileSync } from 'node:fs';
import ts from 'typescript';

const MOST_DEPTH = 4;

/** A line for each export, argument, field, method and named choice in the built library's types. */
export function libraryNames(entries: Record<string, string>) {
  const program = ts.createProgram(Object.values(entries), { strict: true, types: [], module: ts.ModuleKind.NodeNext });
  const checker = program.getTypeChecker();
  const lines = new Set<string>();
  const exportsOf = (file) => checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)));
  const resolved = (symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol);
  const exported = new Set(Object.values(entries).flatMap(exportsOf).map(resolved));
  const aliases = [...exported].filter((symbol) => symbol.flags & ts.SymbolFlags.TypeAlias);
  /** A renamed type is still public under its old name. */
  const namesOf = ({ aliasSymbol }: ts.Type) =>
    aliases.filter(
      (symbol) => symbol === aliasSymbol || checker.getDeclaredTypeOfSymbol(symbol).aliasSymbol === aliasSymbol,
    );
  const isOurs = (symbol) => symbol.declarations?.some((at) => !program.isSourceFileDefaultLibrary(at.getSourceFile()));

  function describe(path: string, type: ts.Type, depth: number) {
    lines.add(path);
    const given = type.getNonNullableType();
    // A public type has lines of its own.
    if (depth > 0 && exported.has(given.aliasSymbol))
      return namesOf(given).forEach(({ name }) => lines.add(`${path}: ${name}`));
    if (depth === MOST_DEPTH) return;
    if (given.isStringLiteral() || given.isNumberLiteral()) lines.add(`${path} = ${JSON.stringify(given.value)}`);
    else if (given.isUnion()) for (const choice of given.types) describe(path, choice, depth);
    else if (checker.isArrayType(given))
      describe(`${path}[]`, checker.getTypeArguments(given as ts.TypeReference)[0], depth + 1);
    else if (!checker.isTupleType(given)) {
      for (const call of given.getCallSignatures()) {
        for (const [place, argument] of call.parameters.entries()) {
          describe(`${path}(${place})`, checker.getTypeOfSymbol(argument), depth + 1);
          if (checker.isOptionalParameter(argument.valueDeclaration as ts.ParameterDeclaration))
            lines.add(`${path}(${place}) is optional`);
        }
        describe(`${path}()`, call.getReturnType(), depth + 1);
      }
      for (const field of given.getProperties().filter(isOurs)) {
        describe(`${path}.${field.name}`, checker.getTypeOfSymbol(field), depth + 1);
        if (field.flags & ts.SymbolFlags.Optional) lines.add(`${path}.${field.name} is optional`);
      }
    }
  }

  for (const [subpath, file] of Object.entries(entries)) {
    for (const name of exportsOf(file)) {
      const symbol = resolved(name);
      const isValue = symbol.flags & ts.SymbolFlags.Value;
      const type = isValue ? checker.getTypeOfSymbol(symbol) : checker.getDeclaredTypeOfSymbol(symbol);
      describe(`${subpath} ${isValue ? '' : 'type '}${name.name}`, type, 0);
    }
  }
  return [...lines];
}

/** All that a program or a link may rely on, in the last build. */
export function publicSurface() {
  const { exports, scripts, bin } = JSON.parse(readFileSync('package.json', 'utf8'));
  const entries = Object.entries<{ types?: string }>(exports).flatMap(([subpath, { types }]) =>
    types ? [[subpath.replace('.', 'moving-parts'), types]] : [],
  );
  const pages = globSync(
    [
      '{articles,glossary,reference,benchmarks,work,notebook,exercises,hand-ins,teachers,embed}/**/index.html',
      'notebook/samples/*',
      'downloads/*',
      'previews/*',
      '*.*',
    ],
    {
      cwd: 'dist/site',
    },
  );
  return [
    ...libraryNames(Object.fromEntries(entries)),
    ...Object.keys(bin).map((name) => `command ${name}`),
    ...Object.keys(scripts).map((name) => `npm run ${name}`),
    ...pages.map((page) => `page /${page.replaceAll('\\', '/').replace('index.html', '')}`),
  ].sort();
}
