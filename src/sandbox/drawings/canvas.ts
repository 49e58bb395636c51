import { checkFlag, checkFunction } from '../../lib/checks.ts';
import { checkOptions, checkSize } from './checks.ts';
import { addClock, type Moment } from './clock.tsx';
import { blamingCaller, Host } from './host.ts';

const COLORS = ['violet', 'red', 'gold', 'teal', 'blue', 'orange', 'ink', 'muted', 'faint', 'rule', 'shade', 'paper'];
const LONGEST_SIDE = 4000;

type Colors = Readonly<Record<string, string>>;
type Options = { width: number; height: number; animate?: boolean; label?: string };
type Draw = (context: CanvasRenderingContext2D, frame: Moment & { colors: Colors }) => void;

const palettes = new Map<string, Colors>();

/** A canvas cannot read CSS variables, so an element works them out, once for each theme. */
function palette(): Colors {
  const theme = getComputedStyle(document.body).color;
  if (!palettes.has(theme)) {
    const colors = COLORS.map((name) => {
      const probe = document.body.appendChild(document.createElement('i'));
      probe.style.color = `var(--${name})`;
      const { color } = getComputedStyle(probe);
      probe.remove();
      return [name, color] as const;
    });
    palettes.set(theme, Object.freeze(Object.fromEntries(colors)));
  }
  return palettes.get(theme)!;
}

export function canvas(options: Options, draw: Draw): HTMLElement {
  checkOptions(options, ['width', 'height', 'animate', 'label']);
  const { width, height, animate = true, label = 'A drawing' } = options;
  checkSize('width', width, LONGEST_SIDE);
  checkSize('height', height, LONGEST_SIDE);
  checkFlag('animate', animate);
  checkFunction('draw', draw);

  const host = new Host();
  const element = Object.assign(document.createElement('canvas'), { role: 'img', ariaLabel: label });
  element.style.cssText = `width: ${width}px; aspect-ratio: ${width / height}`;
  host.append(element);
  const context = element.getContext('2d')!;
  let time = 0;

  const paint = blamingCaller((moment: Moment = { time, dt: 0 }) => {
    time = moment.time;
    const colors = palette();
    const shown = element.clientWidth || Math.min(width, document.querySelector('main')!.clientWidth);
    const across = Math.max(1, Math.round(shown * devicePixelRatio));
    const down = Math.max(1, Math.round((across * height) / width));
    if (element.width !== across || element.height !== down) Object.assign(element, { width: across, height: down });
    context.reset();
    context.scale(across / width, down / height);
    context.fillStyle = context.strokeStyle = colors.ink;
    draw(context, { ...moment, colors });
  });

  paint();
  new ResizeObserver(() => {
    if (element.clientWidth && Math.round(element.clientWidth * devicePixelRatio) !== element.width) paint();
  }).observe(element);
  // Its colour has a transition, so it hears of a new theme with no listener that would outlive it.
  element.addEventListener('transitionend', () => paint());
  if (animate) addClock(host, paint);
  return host;
}
