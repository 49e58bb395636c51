import type { JSX } from 'preact';

const PATHS = {
  reset: 'M3.5 9a5.6 5.6 0 1 0 1.7-4L3 7M3 3v4h4',
  link: 'M7.5 10.5l3-3M8 5l1.5-1.5a3.5 3.5 0 0 1 5 5L13 10M10 13l-1.5 1.5a3.5 3.5 0 0 1-5-5L5 8',
  expand: 'M3 7V3h4M11 3h4v4M15 11v4h-4M7 15H3v-4',
  code: 'M6 5 2 9l4 4M12 5l4 4-4 4',
  undo: 'M6 3 3 6.5 6 10M3 6.5h8a4 4 0 0 1 0 8H7',
  redo: 'm12 3 3 3.5-3 3.5M15 6.5H7a4 4 0 0 0 0 8h4',
  play: 'M5.5 3.5v11l9-5.5z',
  pause: 'M6 4v10M12 4v10',
  back: 'M11 4 6 9l5 5',
  forward: 'm7 4 5 5-5 5',
  copy: 'M6.5 6.5h8v8h-8zM3.5 11.5v-8h8',
  download: 'M9 3v8M5.5 8 9 11.5 12.5 8M3.5 15h11',
  shelf: 'M2.5 4h4.5l1.5 2h7v8.5h-13z',
  bin: 'M3 5h12M7 5V3h4v2M4.5 5l1 10h7l1-10',
  search: 'M12 12l4 4M13 8A5 5 0 1 1 3 8a5 5 0 0 1 10 0',
  theme: 'M15 10.5A6.3 6.3 0 1 1 7.5 3a5.3 5.3 0 0 0 7.5 7.5',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 18 18" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
