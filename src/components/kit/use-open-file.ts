import { useEffect, useRef, useState } from 'preact/hooks';
import { useFigure } from './figure-context.ts';

type Opener<Source, Opened> = {
  /** Rejects, with a sentence for the reader, if it cannot be read or does not fit. */
  read: (source: Source) => Promise<Opened>;
  /** By default what was read is a part of the state, and takes the place of the reader's work. */
  onOpen?: (opened: Opened) => void | Promise<void>;
  /** Ends the notice of a failure, as in "Your map is unchanged." */
  unchanged: string;
};

/**
 * Opens a file, or anything else with a name, as one step of undo. Nothing changes until all of it
 * has been read. A newer one or a reset overtakes one that is still being read.
 */
export function useOpenFile<Opened extends object, Source extends { name: string } = File>({
  read,
  onOpen,
  unchanged,
}: Opener<Source, Opened>): { open: (source: Source) => void; busy: boolean } {
  const { tell, beginGesture, replace, resets } = useFigure();
  const newest = useRef<Promise<Opened> | null>(null);
  const [busy, setBusy] = useState(false);

  function follow(reading: Promise<Opened> | null): void {
    newest.current = reading;
    setBusy(reading !== null);
  }
  useEffect(() => follow(null), [resets]);

  async function open(source: Source): Promise<void> {
    const reading = read(source);
    follow(reading);
    const [outcome] = await Promise.allSettled([reading]);
    if (newest.current !== reading) return;
    follow(null);
    if (outcome.status === 'rejected')
      return tell(`Could not open “${source.name}”. ${(outcome.reason as Error).message} ${unchanged}`, 'file');
    tell(null, 'file');
    beginGesture();
    await (onOpen ?? replace)(outcome.value);
  }
  return { open: (source) => void open(source), busy };
}
