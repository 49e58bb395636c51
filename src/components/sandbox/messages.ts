// What a page and its sandboxed frame say to each other, whichever program the frame runs.

/** A module's files in the order that they run, with its own script last. */
export type ModuleFiles = readonly (readonly [name: string, text: string])[];

export type ToFrame<Order> =
  { start: string } | { module: string; files: ModuleFiles; problem?: string } | { order: Order };

export type FromFrame<News> = { booted: true } | { started: true } | { need: string } | { news: News };

/** What the frame gives to the program that it starts. */
export type FrameServices<News> = { load: (module: string) => Promise<unknown>; send: (news: News) => void };

/** A program's module exports this as `start`. It returns the function that takes the page's orders. */
export type Program<Order, News> = (services: FrameServices<News>) => (order: Order) => void;
