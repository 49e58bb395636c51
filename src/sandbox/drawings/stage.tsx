import { render, type JSX } from 'preact';
import type { Color } from '../../components/kit/palette.ts';
import { Handle } from '../../components/kit/stage/Handle.tsx';
import { LabelBeside } from '../../components/kit/stage/Label.tsx';
import { Stage } from '../../components/kit/stage/Stage.tsx';
import { checkChoice, checkFlag, checkFunction, checkNumber, checkObject } from '../../lib/checks.ts';
import { clamp, samePoint, type Vec2 } from '../../lib/geometry/index.ts';
import { InputError } from '../../lib/input-error.ts';
import { Sheet, type Frame } from './art.tsx';
import { checkOptions, checkPoint, checkSize, FARTHEST } from './checks.ts';
import { addClock, type Moment } from './clock.tsx';
import { blamingCaller, Host } from './host.ts';
import { drawLayers, isArt, readMarks, type Layer } from './marks.tsx';

const COLORS = ['violet', 'red', 'gold', 'teal', 'blue', 'orange', 'ink', 'muted'];
const TALLEST = 420;

type Points = Record<string, Vec2>;
type Options = Partial<Frame> & {
  yUp?: boolean;
  points?: Record<string, Vec2 & { color?: Color; label?: string }>;
  snap?: number;
  animate?: boolean;
  label?: string;
};

/** Gives the part of the plane that is in view, or null for a stage that takes the view of its first drawing. */
function readOptions(options: Options): Frame | null {
  checkOptions(options, ['width', 'height', 'x', 'y', 'yUp', 'points', 'snap', 'animate', 'label']);
  const { x = 0, y = 0, width, height, points = {}, snap } = options;
  checkObject('points', points);
  for (const [name, point] of Object.entries(points)) {
    checkPoint(`points.${name}`, point);
    checkChoice(`points.${name}.color`, point.color ?? 'violet', COLORS);
  }
  checkFlag('yUp', options.yUp);
  checkFlag('animate', options.animate);
  if (snap !== undefined) checkSize('snap', snap);
  if ([options.x, options.y, width, height, options.points].every((given) => given === undefined)) return null;
  checkSize('width', width);
  checkSize('height', height);
  checkNumber('x', x, -FARTHEST, FARTHEST);
  checkNumber('y', y, -FARTHEST, FARTHEST);
  return { x, y, width, height };
}

/** The nearest multiple of `step` that is in view. */
function snapped(value: number, step: number, low: number, length: number): number {
  const steps = clamp(Math.round(value / step), Math.ceil(low / step - 1e-9), Math.floor((low + length) / step + 1e-9));
  return Number((steps * step).toPrecision(15));
}

/** With no `snap`, a dragged point still gets a short number, from a grid that is finer than the pixels. */
function settle({ x, y }: Vec2, view: Frame, snap = 10 ** Math.floor(Math.log10(view.width / 1000))): Vec2 {
  return { x: snapped(x, snap, view.x, view.width), y: snapped(y, snap, view.y, view.height) };
}

export function stage(options: Options, draw: (points: Points, moment: Moment) => unknown = () => []): HTMLElement {
  const view = readOptions(options);
  checkFunction('draw', draw);
  const { points: given = {}, snap, yUp = false, label = 'A figure' } = options;
  const names = Object.keys(given);
  const firstOf = (name: string): string => `${given[name].x} ${given[name].y}`;
  const flip = ({ x, y }: Vec2): Vec2 => ({ x, y: yUp ? -y : y });
  const ownFrame = view && { ...view, y: yUp ? -view.y - view.height : view.y };

  const points: Points = {};
  for (const name of names) {
    const { x, y, width, height } = view!;
    const inView = { x: clamp(given[name].x, x, x + width), y: clamp(given[name].y, y, y + height) };
    points[name] = snap ? settle(inView, view!, snap) : inView;
  }
  const host = Object.defineProperty(new Host(), 'value', { get: () => structuredClone(points) });
  const root = host.appendChild(document.createElement('div'));
  host.classList.toggle('with-handles', names.length > 0);
  // A double click on an output opens its cell's editor.
  root.ondblclick = (event) => void ((event.target as Element).closest('.handle') && event.stopPropagation());
  let [time, layers] = [0, [] as Layer[]];

  function move(name: string, to: Vec2): void {
    const point = settle(to, view!, snap);
    if (samePoint(point, points[name])) return;
    points[name] = point;
    (host.kept().moved ??= new Map()).set(name, { ...point, first: firstOf(name) });
    host.dispatchEvent(new Event('input', { bubbles: true }));
    update();
  }

  function handleOf(name: string): JSX.Element[] {
    const { color = 'violet', label: text = name } = given[name];
    const { x, y } = points[name];
    const shared = { at: flip(points[name]), color };
    return [
      <LabelBeside {...shared} toward={{ x: 0, y: -1 }} gap={20}>
        {text}
      </LabelBeside>,
      <Handle {...shared} name={text || name} step={snap} text={`${x}, ${y}`} onMove={(to) => move(name, flip(to))} />,
    ];
  }

  function show(): void {
    const followed = view ? undefined : layers.find(isArt);
    const frame = ownFrame ?? followed?.frame;
    if (!frame) throw new InputError('A stage needs a width and a height, or a drawing to take them from.');
    const handles = (
      <Stage view={frame} label={label}>
        {names.map(handleOf)}
      </Stage>
    );
    render(
      <Sheet frame={frame} tallest={followed?.tallest ?? TALLEST} above={handles}>
        {drawLayers(layers, frame, followed?.yUp ?? yUp)}
      </Sheet>,
      root,
    );
  }

  const update = blamingCaller((moment: Moment = { time, dt: 0 }) => {
    time = moment.time;
    layers = [];
    try {
      layers = readMarks(draw(structuredClone(points), moment));
    } catch (error) {
      // The handles still move, so the reader can drag back from a place where the code fails.
      if (view) show();
      throw error;
    }
    show();
  });

  update();
  host.whenShown.push(() => {
    const { moved } = host.kept();
    if (!moved?.size) return;
    for (const [name, point] of moved) {
      if (names.includes(name) && point.first === firstOf(name)) points[name] = settle(point, view!, snap);
      else moved.delete(name);
    }
    update();
  });
  if (options.animate) addClock(host, update);
  return host;
}
