import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Icon, type IconName } from './Icon.tsx';

type Props = { label: string; icon: IconName; disabled?: boolean } & ({ href: string } | { onClick: () => void });

/** A small, quiet button or link. On a narrow screen only its icon shows. */
export function Tool(props: Props): JSX.Element {
  const content = (
    <>
      <Icon name={props.icon} />
      <span>{props.label}</span>
    </>
  );
  return 'href' in props ? (
    <a class="tool" href={props.href} title={props.label}>
      {content}
    </a>
  ) : (
    // A truly disabled button would drop the keyboard's focus when the last undo is used.
    <button type="button" class="tool" title={props.label} aria-disabled={props.disabled} onClick={props.onClick}>
      {content}
    </button>
  );
}

const FLASH_MS = 2500;

/** A word of confirmation that goes away by itself: the element to place, and the way to show it. */
export function useFlash(): [JSX.Element, (text: string) => void] {
  const [flash, setFlash] = useState<{ text: string } | null>(null);
  useEffect(() => {
    if (!flash) return;
    const timer = setTimeout(() => setFlash(null), FLASH_MS);
    return () => clearTimeout(timer);
  }, [flash]);
  const element = (
    <span class="flash" role="status">
      {flash?.text}
    </span>
  );
  return [element, (text) => setFlash({ text })];
}
