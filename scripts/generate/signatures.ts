import {
  ReflectionKind,
  type Comment,
  type DeclarationReflection,
  type ProjectReflection,
  type SomeType,
} from 'typedoc';
import type { Signature } from '../../src/components/notebook/signatures.ts';

const textOf = (comment: Comment | undefined): string =>
  (comment?.summary ?? [])
    .map(({ text }) => text)
    .join('')
    .replaceAll('`', '')
    .replace(/\s+/g, ' ');

function fieldsOf(declaration: DeclarationReflection): DeclarationReflection[] {
  const inType = (type: SomeType | undefined): DeclarationReflection[] => {
    if (type?.type === 'intersection' || type?.type === 'union') return type.types.flatMap(inType);
    return type?.type === 'reflection' ? (type.declaration.children ?? []) : [];
  };
  return [...(declaration.children ?? []), ...inType(declaration.type)].filter(
    ({ kind }) => kind !== ReflectionKind.Constructor,
  );
}

function describe(declaration: DeclarationReflection): Pick<Signature, 'name' | 'signature' | 'summary'> {
  const { name, type, flags, kind, comment } = declaration;
  const call = (declaration.signatures ?? (type?.type === 'reflection' ? type.declaration.signatures : undefined))?.[0];
  const summary = textOf(comment) || textOf(call?.comment);
  const typed = (one: {
    name: string;
    flags: { isOptional: boolean };
    defaultValue?: string;
    type?: SomeType;
  }): string =>
    `${one.name.replace('__namedParameters', 'options')}${one.flags.isOptional || one.defaultValue ? '?' : ''}: ${one.type?.toString()}`;
  if (call)
    return {
      name,
      summary,
      signature: `${name}(${call.parameters?.map(typed).join(', ') ?? ''}): ${call.type?.toString()}`,
    };
  if (kind === ReflectionKind.Class) return { name, summary, signature: `class ${name}` };
  if (kind !== ReflectionKind.TypeAlias) return { name, summary, signature: typed({ name, flags, type }) };
  const shape =
    type?.toString() ??
    `{ ${fieldsOf(declaration)
      .map((field) => describe(field).signature)
      .join('; ')} }`;
  return { name, summary, signature: `type ${name} = ${shape}` };
}

/** Every public name, and every field of a public type, for the notebook's completion and hover. */
export function signaturesOf(project: ProjectReflection): Signature[] {
  return (project.children ?? []).flatMap(({ name: from, children = [] }) =>
    children.flatMap((child): Signature[] => {
      const target = (child.isReference() ? child.getTargetReflectionDeep() : child) as DeclarationReflection;
      const own = { ...describe(target), name: child.name, from, isType: target.kind === ReflectionKind.TypeAlias };
      const fields = child.isReference() ? [] : fieldsOf(child);
      return [own, ...fields.map((field) => ({ ...describe(field), from, owner: child.name }))];
    }),
  );
}

/** The names in Observable's two packages, so that `Plot.` and `Inputs.` complete too. */
export async function packageSignatures(): Promise<Signature[]> {
  const packages: Record<string, object> = {
    Plot: await import('@observablehq/plot'),
    Inputs: (await import('@observablehq/inputs')) as object,
  };
  return Object.entries(packages).flatMap(([owner, module]) =>
    Object.keys(module).map((name) => ({
      name,
      owner,
      from: `Observable ${owner}`,
      signature: `${owner}.${name}`,
      summary: '',
    })),
  );
}
