export type Occasion = { date: string; machine: string; browser: string };

/** Milliseconds of the main thread for one frame of a drag. `slow` is the 95th percentile. */
export type FrameCost = { name: string; frames: number; median: number; slow: number; worst: number };

export type RecordedFrames = Occasion & { drags: FrameCost[] };

export type ArticleCost = {
  slug: string;
  /** Gzipped bytes, once every figure has woken. */
  script: number;
  total: number;
  /** The sum of all shifts while reading down the page, on the worse of two screens. */
  layoutShift: number;
  /** Named by figure id. */
  drags: FrameCost[];
  /** Figures with nothing that a drag moves. */
  undragged: string[];
};

export type RecordedPages = Occasion & { slowdown: number; articles: ArticleCost[] };

/** What the page holds after a full collection. */
export type Held = { heapBytes: number; nodes: number; listeners: number };

export type MemoryUse = { slug: string; minutes: number; rounds: number; early: Held; late: Held };

export type RecordedMemory = Occasion & { articles: MemoryUse[] };

export type PageScores = { path: string; scores: Record<string, number> };

export type RecordedLighthouse = Occasion & { lighthouse: string; runs: number; pages: PageScores[] };
