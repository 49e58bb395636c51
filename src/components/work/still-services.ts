import type { FigureServices } from '../kit/figure-context.ts';

/** For a figure's view that is drawn away from its figure, where it plays nothing and changes nothing. */
export function stillServices(id: string, code: FigureServices['code'] = null): FigureServices {
  const nothing = (): void => {};
  return {
    id,
    code,
    playback: { playing: false, inSight: false, setPlaying: nothing },
    resets: 0,
    tell: nothing,
    fail: nothing,
    beginGesture: nothing,
    replace: () => Promise.resolve(),
  };
}
