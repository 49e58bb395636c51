import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';

type OnFile = (file: File) => void;

export function OpenFileButton({ label, onFile }: { label: string; onFile: OnFile }): JSX.Element {
  function onChange({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const file = input.files?.[0];
    // Otherwise choosing the same file again, once it is mended, would do nothing.
    input.value = '';
    if (file) onFile(file);
  }
  return (
    <label class="button">
      {label}
      <input type="file" class="visually-hidden" onChange={onChange} />
    </label>
  );
}

export function DropZone({
  onFile,
  busy,
  children,
}: {
  onFile: OnFile;
  busy?: boolean;
  children: ComponentChildren;
}): JSX.Element {
  const [hovering, setHovering] = useState(false);
  function onDragOver(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    setHovering(true);
  }
  function onDrop(event: DragEvent): void {
    setHovering(false);
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    onFile(file);
  }
  return (
    <div
      class={hovering ? 'drop-zone hovering' : 'drop-zone'}
      aria-busy={busy}
      onDragOver={onDragOver}
      onDragLeave={() => setHovering(false)}
      onDrop={onDrop}
    >
      {children}
    </div>
  );
}
