// Completion and hover in a cell, from the reference's signatures. No type checker runs, so most fields are known by name alone.
import {
  acceptCompletion,
  autocompletion,
  moveCompletionSelection,
  selectedCompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete';
import { localCompletionSource, typescriptLanguage } from '@codemirror/lang-javascript';
import { syntaxTree } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { EditorView, hoverTooltip, keymap, type Tooltip } from '@codemirror/view';
import { sandboxFile } from '../sandbox/site-sandbox.ts';
import { BUILTINS } from './builtins.ts';
import type { Signature } from './signatures.ts';

const OWN: Signature[] = Object.entries(BUILTINS).map(([name, builtin]) => ({ ...builtin, name, from: '' }));
const MOST_SHOWN = 3;

let loaded: Signature[] | undefined;
async function signatures(): Promise<Signature[]> {
  loaded ??= await sandboxFile('signatures.json').then(
    (text) => [...OWN, ...(JSON.parse(text) as Signature[])],
    () => undefined,
  );
  return loaded ?? OWN;
}

function card(entries: readonly Signature[]): HTMLElement {
  const box = Object.assign(document.createElement('div'), { className: 'signature' });
  const add = (tag: string, textContent: string): void =>
    box.append(Object.assign(document.createElement(tag), { textContent }));
  for (const { signature, summary, from, owner } of entries.slice(0, MOST_SHOWN)) {
    add('code', signature);
    add('p', summary);
    if (from) add('small', owner ? `${owner}, in ${from}` : from);
  }
  return box;
}

/** Choosing a library name that no cell has yet also writes its import. */
function completionOf(entry: Signature, needsImport: boolean): Completion {
  const { name, from, owner, isType } = entry;
  const statement = `import ${isType ? 'type ' : ''}{ ${name} } from '${from}';\n`;
  const apply: Completion['apply'] = (view, _, start, end) =>
    view.dispatch({
      changes: [
        { from: 0, insert: statement },
        { from: start, to: end, insert: name },
      ],
      selection: { anchor: statement.length + start + name.length },
    });
  return {
    label: name,
    detail: owner ?? from.replace('moving-parts/', ''),
    info: () => card([entry]),
    ...(needsImport && { apply, boost: -1 }),
  };
}

/** What the rest of the notebook has: the names that its cells define, and all of their source. */
export type Surroundings = { defined: readonly string[]; source: string };

/** The type of a name that some cell sets to the result of a library call. */
function typeOf(name: string, source: string, all: readonly Signature[]): string | undefined {
  const [, , called] = [...source.matchAll(/([\w$]+)\s*=\s*(\w+)\(/g)].find(([, set]) => set === name) ?? [];
  return /\): (\w+)[^)]*$/.exec(all.find((entry) => entry.name === called && !entry.owner)?.signature ?? '')?.[1];
}

async function complete(
  context: CompletionContext,
  { defined, source }: Surroundings,
): Promise<CompletionResult | null> {
  const { state, pos } = context;
  const all = await signatures();
  const topic = context.matchBefore(/from\s*['"][\w/-]*/);
  if (topic) {
    const options = [...new Set(all.map(({ from }) => from))]
      .filter((from) => from.startsWith('moving-parts'))
      .map((label) => ({ label }));
    return { from: topic.from + topic.text.search(/['"]/) + 1, options };
  }
  const word = context.matchBefore(/[\w$]*/)!;
  const isField = state.sliceDoc(Math.max(0, word.from - 2), word.from).match(/^[^.\d]\.$/) !== null;
  if (
    /String|Comment|Definition/.test(syntaxTree(state).resolveInner(pos, -1).name) &&
    !context.matchBefore(/import[^;}]*/)
  )
    return null;
  if (/^\d/.test(word.text) || (!word.text && !isField && !context.explicit)) return null;

  const result = (options: Completion[]): CompletionResult => ({ from: word.from, options, validFor: /^[\w$]*$/ });
  if (isField) {
    const object = /([\w$]*)\.$/.exec(state.sliceDoc(Math.max(0, word.from - 40), word.from))?.[1] ?? '';
    if (object === 'Math') return result(Object.getOwnPropertyNames(Math).map((label) => ({ label })));
    const type = typeOf(object, source, all) ?? object;
    const ofObject = all.filter(({ owner }) => owner === type);
    const fields =
      ofObject.length > 0 ? ofObject : all.filter(({ owner, from }) => owner && from.startsWith('moving-parts'));
    const info = (label: string) => (): HTMLElement => card(fields.filter(({ name }) => name === label));
    return result([...new Set(fields.map(({ name }) => name))].map((label) => ({ label, info: info(label) })));
  }
  const names = all.filter(({ owner }) => !owner);
  const line = state.doc.lineAt(pos).text;
  if (/^\s*import\b/.test(line)) {
    const from = /['"](moving-parts[\w/-]*)['"]/.exec(line)?.[1];
    return result(
      names.filter((entry) => entry.from && (!from || entry.from === from)).map((entry) => completionOf(entry, false)),
    );
  }
  const imports = (state.doc.toString().match(/import[^;]*?\{[^}]*\}/g) ?? []).join().split(/\W+/);
  const known = new Set([...defined, ...imports]);
  return result([
    ...names.map((entry) => completionOf(entry, entry.from !== '' && !known.has(entry.name))),
    ...defined.filter((label) => !names.some(({ name }) => name === label)).map((label) => ({ label, boost: 1 })),
  ]);
}

async function hover({ state }: EditorView, at: number): Promise<Tooltip | null> {
  const word = state.wordAt(at);
  if (!word || /String|Comment/.test(syntaxTree(state).resolveInner(word.from, 1).name)) return null;
  const text = state.sliceDoc(word.from, word.to);
  const isField = /^Property/.test(syntaxTree(state).resolveInner(word.from, 1).name);
  const found = (await signatures()).filter(
    ({ name, owner, summary }) => name === text && Boolean(owner) === isField && summary,
  );
  return found.length > 0 ? { pos: word.from, end: word.to, create: () => ({ dom: card(found) }) } : null;
}

const look = EditorView.theme({
  '.cm-tooltip': {
    border: '1px solid var(--rule) !important',
    borderRadius: '6px',
    background: 'var(--paper) !important',
  },
  '.cm-tooltip-autocomplete ul': { fontFamily: 'var(--mono) !important' },
  '.cm-tooltip-autocomplete li[aria-selected]': {
    background: 'var(--blue) !important',
    color: 'var(--paper) !important',
  },
  '@media (pointer: coarse)': { '.cm-tooltip-autocomplete li': { paddingBlock: '0.75rem !important' } },
  '.cm-completionInfo': { padding: '0 !important', whiteSpace: 'normal !important' },
  '.signature': { maxWidth: 'min(30rem, 86vw)', padding: '0.5rem 0.7rem', font: '0.9rem / 1.35 var(--sans)' },
  '.signature code': { display: 'block', font: '12.5px / 1.5 var(--mono)', fontVariantLigatures: 'none' },
  '.signature p': { margin: '0.2rem 0' },
  '.signature small': { display: 'block', marginBottom: '0.3rem', color: 'var(--muted)' },
});

/** With no list open, Tab moves the focus on as ever. */
function takeCompletion(view: EditorView): boolean {
  if (!selectedCompletion(view.state)) moveCompletionSelection(true)(view);
  return acceptCompletion(view);
}

export function scriptLanguage(surroundings: () => Surroundings): Extension {
  return [
    typescriptLanguage,
    typescriptLanguage.data.of({ indentOnInput: /^\s*[\])]$/ }),
    autocompletion({
      override: [(context) => complete(context, surroundings()), localCompletionSource],
      // Nothing is chosen unasked, or Enter at the end of a line would replace its last word.
      selectOnOpen: false,
      filterStrict: true,
      icons: false,
    }),
    keymap.of([{ key: 'Tab', run: takeCompletion }]),
    hoverTooltip(hover),
    look,
  ];
}
