/** A key listener that calls `remove` once for each press of Delete, or of Backspace, which is a Mac's Delete. */
export function onDeleteKey(remove: (() => void) | undefined): (event: KeyboardEvent) => void {
  return (event) => {
    if (!remove || event.repeat || (event.key !== 'Delete' && event.key !== 'Backspace')) return;
    event.preventDefault();
    remove();
  };
}
