/** Undoes or redoes if the key asks for that. It goes by the letter and not the key's place, as in every other program. */
export function onUndoKey(event: KeyboardEvent, history: { undo: () => void; redo: () => void }): void {
  const letter = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : '';
  if (letter !== 'z' && letter !== 'y') return;
  event.preventDefault();
  if (letter === 'y' || event.shiftKey) history.redo();
  else history.undo();
}
