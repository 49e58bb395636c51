export type Notice = {
  text: string;
  actions?: Readonly<Record<string, () => void>>;
  /** It has no "Dismiss": only one of its actions ends it. */
  lasting?: boolean;
};

/** What a piece needs from the figure that shows it. */
export type PieceHost = {
  /** `byReader` is false when a link, saved work or another tab made the change. */
  onChange: (byReader: boolean) => void;
  /** A notice takes the place of the last one on its topic. Null ends that one. */
  tell: (notice: Notice | string | null, topic?: string) => void;
  startOver: () => void;
};
