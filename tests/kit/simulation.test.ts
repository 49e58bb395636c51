import { parseHTML } from 'linkedom';
import { h, render } from 'preact';
import { act } from 'preact/test-utils';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { finishMoves, moveInFrame } from '../../src/components/kit/clock/clock.ts';
import { useRunState } from '../../src/components/kit/clock/use-run.ts';
import { useSimulation } from '../../src/components/kit/clock/use-simulation.ts';
import { FigureContext } from '../../src/components/kit/figure-context.ts';

let [pending, now, root] = [null, 0, null];
beforeEach(() => {
  const { document } = parseHTML('<main></main>');
  root = document.querySelector('main');
  vi.stubGlobal('document', document);
  vi.stubGlobal('performance', { now: () => 0 });
  vi.stubGlobal('requestAnimationFrame', (callback) => ((pending = callback), 1));
  vi.stubGlobal('cancelAnimationFrame', () => (pending = null));
});
afterEach(async () => {
  await act(() => render(null, root));
  vi.unstubAllGlobals();
});

/** Renders a hook inside a figure. `show` changes its inputs, and `frame` runs one frame that owes so many steps. */
async function mount(useHook) {
  let inputs = { playing: true, resets: 0, size: 1, speed: 1 };
  const figure = {
    value: null,
    renders: 0,
    setPlaying: vi.fn(),
    show: (changes) =>
      act(() => {
        const { playing, resets } = (inputs = { ...inputs, ...changes });
        const services = { resets, playback: { playing, inSight: true, setPlaying: figure.setPlaying } };
        render(h(FigureContext.Provider, { value: services as never }, h(View, inputs)), root);
      }),
    async frame(steps) {
      // A clock that has just started takes its first frame to learn the time.
      await act(() => pending?.(now));
      await act(() => pending?.((now += (1000 * steps) / 60)));
    },
  };
  function View(props) {
    figure.value = useHook(props);
    figure.renders++;
    return null;
  }
  await figure.show({});
  return figure;
}

/** A world that is the story of what has happened to it. */
const useStory = ({ size, speed }) =>
  useSimulation({
    start: () => `${size}/${speed}`,
    step: (story) => `${story}.`,
    restartOn: [size],
    adaptOn: [speed],
    adapt: (story) => `${story}>${speed}`,
    isAtRest: (story) => story.endsWith('.....'),
  });

test('it steps while playing, holds while paused, and goes on from there', async () => {
  const figure = await mount(useStory);
  await figure.frame(2);
  await figure.show({ playing: false });
  expect([figure.value.world, pending]).toEqual(['1/1..', null]);
  await figure.show({ playing: true });
  await figure.frame(1);
  expect(figure.value.world).toBe('1/1...');
});

test.each([
  [{ size: 2 }, '2/1', false],
  [{ resets: 1 }, '1/1', false],
  [{ speed: 2 }, '1/1..>2', true],
  [{ speed: 2, resets: 1 }, '1/2', false],
])('after two steps, %o gives %s', async (changes, world, hasRun) => {
  const figure = await mount(useStory);
  await figure.frame(2);
  await figure.show(changes);
  expect(figure.value).toMatchObject({ world, hasRun });
});

test('a world that has not run depends on its inputs alone', async () => {
  const figure = await mount(useStory);
  await figure.show({ speed: 3 });
  expect(figure.value.world).toBe('1/3');
});

test('it comes to rest in the middle of a frame, asks for no more, and wakes when changed', async () => {
  const figure = await mount(useStory);
  await figure.frame(6);
  expect([figure.value.world, pending]).toEqual(['1/1.....', null]);
  await act(() => figure.value.play((story) => `${story}!`));
  await figure.frame(1);
  expect([figure.value.world, figure.setPlaying.mock.calls]).toEqual(['1/1.....!.', [[true]]]);
  await act(() => figure.value.restart());
  expect(figure.value).toMatchObject({ world: '1/1', hasRun: false });
});

test('a frame makes its moves, then its steps, and renders once', async () => {
  const figure = await mount(useStory);
  const move = (mark) => act(() => moveInFrame(() => figure.value.change((story) => story + mark)));
  await figure.frame(1);
  const before = figure.renders;
  await move('a');
  await move('b');
  await act(() => pending((now += 2000 / 60)));
  expect([figure.value.world, figure.renders - before]).toEqual(['1/1.ab..', 1]);

  await move('c');
  await act(finishMoves);
  expect(figure.value.world).toBe('1/1.ab..c');
  await move('d');
  await figure.show({ playing: false });
  await move('e');
  expect(figure.value.world).toBe('1/1.ab..cde');
});

test('state for one run is forgotten at a restart, and late work cannot bring it back', async () => {
  const figure = await mount(({ size }) => useRunState('untimed', [size]));
  for (const restart of [{ size: 2 }, { resets: 1 }]) {
    const [, setLate] = figure.value;
    await act(() => setLate('timing'));
    expect(figure.value[0]).toBe('timing');
    await figure.show(restart);
    await act(() => setLate('timed'));
    expect(figure.value[0]).toBe('untimed');
  }
});
