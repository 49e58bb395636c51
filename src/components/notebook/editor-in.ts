/** What takes the focus in the editor of a cell, if that is open. */
export function editorIn(element: Element | null): HTMLElement | null {
  const host = element?.matches('.source-editor') ? element : element?.querySelector('.source-editor');
  return host?.shadowRoot?.querySelector('.cm-content') ?? null;
}
