import type { JSX } from 'preact';
import type { Notice } from './state/piece-host.ts';

type Props = {
  notices: Readonly<Record<string, Notice | null>>;
  onDismiss: (topic: string) => void;
};

/** Messages that stick to the window's lower edge for as long as what they belong to is in view. */
export function Notices({ notices, onDismiss }: Props): JSX.Element {
  const row = ([topic, notice]: [string, Notice | null]): JSX.Element | null =>
    notice && (
      <div key={topic} data-topic={topic}>
        <p>{notice.text}</p>
        <div>
          {Object.entries({ ...notice.actions, ...(!notice.lasting && { Dismiss: () => onDismiss(topic) }) }).map(
            ([label, act]) => (
              <button type="button" class="button" onClick={act}>
                {label}
              </button>
            ),
          )}
        </div>
      </div>
    );
  return (
    <div class="notice dock" role="alert">
      {Object.entries(notices).map(row)}
    </div>
  );
}
