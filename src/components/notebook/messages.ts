// What the notebook's page and its frame say to each other.
import type { JobFailure } from '../kit/jobs/messages.ts';
import type { Attachment } from './notebook.ts';

/** A cell as Notebook Kit's runtime takes it, with its function as text. */
export type Script = {
  body: string;
  inputs: string[];
  outputs: string[];
  output?: string;
  autodisplay?: boolean;
  autoview?: boolean;
  automutable?: boolean;
  /** How many lines of `body` come before the reader's first. */
  linesBefore: number;
  /** Where each imported name comes from. */
  imported: Record<string, string>;
  /** The sandbox's modules that it needs. */
  modules: string[];
};

export type CompiledCell = { id: number; pinned: boolean; source: string; script?: Script; failure?: JobFailure };

/** `origin` is where it was thrown, if that was in another cell. `name` is an input that is missing or has failed. */
export type CellFailure = JobFailure & { origin?: { id: number; line: number }; name?: string };

/** `colored` has the source of each cell that shows it, by id, as pieces of text with their classes. */
export type Alone = { title: string; colored: Record<number, [text: string, classes: string][]> };

export type Order =
  /** `alone` is for an exported page, where the frame also shows the title, the code and the errors. */
  | { cells: CompiledCell[]; alone?: Alone }
  | { files: Attachment[] }
  | { tops: [id: number, top: number][] }
  | { theme: string }
  | { rerun: number }
  | { focus: number; backwards: boolean };

export type News =
  | { id: number; height: number; focusable: boolean }
  | { id: number; failure: CellFailure | null }
  | { id: number; edit: true }
  | { id: number; leave: true; backwards: boolean }
  | { link: string }
  | { input: 'text' | 'other' }
  /** The frame has run what it was sent, and still answers. */
  | { idle: true };

/** What an exported page holds besides the notebook. `modules` lists each one's files, and `texts` has those by name. */
export type Exported = {
  framePage: string;
  cells: CompiledCell[];
  modules: Record<string, string[]>;
  texts: Record<string, string>;
  alone: Alone;
  licences: string;
};
