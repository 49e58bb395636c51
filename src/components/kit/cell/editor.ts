// The one module that imports CodeMirror. It loads when a reader first opens a cell.
import { defaultKeymap, history, historyKeymap, isolateHistory } from '@codemirror/commands';
import { typescriptLanguage } from '@codemirror/lang-javascript';
import { bracketMatching, HighlightStyle, indentOnInput, syntaxHighlighting } from '@codemirror/language';
import { Annotation, Compartment } from '@codemirror/state';
import { Decoration, EditorView, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';

export type Editor = {
  /** Replaces the text, as one step that the reader can undo. */
  show(code: string): void;
  markLine(line: number | undefined): void;
  focus(at?: { x: number; y: number }): void;
  destroy(): void;
};

const colors = HighlightStyle.define([
  { tag: [tags.keyword, tags.operator], color: 'var(--code-token-keyword)' },
  {
    tag: [tags.typeName, tags.function(tags.variableName), tags.function(tags.propertyName)],
    color: 'var(--code-token-function)',
  },
  { tag: tags.string, color: 'var(--code-token-string)' },
  { tag: tags.comment, color: 'var(--code-token-comment)' },
]);

const look = EditorView.theme({
  '&': { background: 'var(--shade)', borderRadius: '8px', fontSize: 'var(--editor-size)', maxHeight: '70svh' },
  '&.cm-focused': { outline: '2px solid var(--blue)' },
  '.cm-scroller': { fontFamily: 'var(--mono)', fontVariantLigatures: 'none', lineHeight: '1.6' },
  '.cm-content': { padding: '0.9rem 0', caretColor: 'var(--ink) !important' },
  '.cm-gutters': { background: 'none', border: 'none', color: 'var(--muted)' },
  '.cm-lineNumbers .cm-gutterElement': { boxSizing: 'border-box', minWidth: '4ch', padding: '0 1ch 0 0' },
  '.cm-line': { padding: '0 0.5rem 0 0' },
  '.failed-line': {
    background: 'color-mix(in srgb, var(--red) 13%, transparent)',
    textDecoration: 'underline wavy var(--red) 1px',
  },
});

const fromOutside = Annotation.define<boolean>();

export function openEditor(host: HTMLElement, code: string, label: string, onEdit: (code: string) => void): Editor {
  // The content security policy blocks the <style> that CodeMirror adds to a page. In a shadow
  // root it uses a constructed sheet instead.
  const root = host.shadowRoot ?? host.attachShadow({ mode: 'open' });
  const failedLine = new Compartment();
  const view = new EditorView({
    doc: code,
    root,
    parent: root,
    extensions: [
      // Tab is left unbound, so that it always moves the focus on.
      keymap.of([...defaultKeymap, ...historyKeymap]),
      [history(), lineNumbers(), indentOnInput(), bracketMatching(), EditorView.lineWrapping],
      [typescriptLanguage, syntaxHighlighting(colors), look, failedLine.of([])],
      EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        if (docChanged && !transactions.some((change) => change.annotation(fromOutside))) onEdit(state.doc.toString());
      }),
    ],
  });

  return {
    show(text) {
      if (text === view.state.doc.toString()) return;
      view.dispatch({
        changes: { from: 0, to: view.state.doc.length, insert: text },
        annotations: [fromOutside.of(true), isolateHistory.of('full')],
      });
    },
    markLine(line) {
      const { doc } = view.state;
      const marks =
        line && line <= doc.lines ? [Decoration.line({ class: 'failed-line' }).range(doc.line(line).from)] : [];
      view.dispatch({ effects: failedLine.reconfigure(EditorView.decorations.of(Decoration.set(marks))) });
    },
    focus(at) {
      if (at) view.dispatch({ selection: { anchor: view.posAtCoords(at, false) } });
      view.focus();
    },
    destroy: () => view.destroy(),
  };
}
