import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { openEditor, type Editor } from '../kit/cell/editor.ts';
import { editorIn } from './editor-in.ts';
import { scriptLanguage, type Surroundings } from './hints.ts';

type Props = {
  label: string;
  value: string;
  isScript: boolean;
  failedLine: number | undefined;
  surroundings: () => Surroundings;
  onEdit: (value: string, isTyping: boolean) => void;
  onUndo: () => void;
  onRedo: () => void;
};

export function CellEditor(props: Props): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<Editor | null>(null);
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    const { label, value, isScript, onUndo, onRedo } = props;
    const onEdit: Props['onEdit'] = (...edit) => latest.current.onEdit(...edit);
    const opened = openEditor(
      host.current!,
      value,
      label,
      { onEdit, onUndo, onRedo },
      isScript ? scriptLanguage(() => latest.current.surroundings()) : [],
    );
    editor.current = opened;
    return () => opened.destroy();
  }, [props.isScript]);
  // At every render, since an edit that was refused leaves the value as it was.
  useLayoutEffect(() => editor.current?.show(props.value));
  useLayoutEffect(() => editor.current?.markLine(props.failedLine), [props.failedLine, props.isScript]);
  useLayoutEffect(() => editorIn(host.current)?.setAttribute('aria-label', props.label), [props.label]);
  return <div class="source-editor" ref={host} />;
}
