import * as v from 'valibot';
import { clamp, type Vec2 } from '../../lib/geometry/index.ts';
import { createRamp } from '../../lib/raster/index.ts';
import { pixelAt, unpack, type NewImage } from '../../lib/raster/internal.ts';
import { defineFigure } from '../kit/define-figure.tsx';
import { paint } from '../kit/palette.ts';
import { Handle } from '../kit/stage/Handle.tsx';
import { Pin } from '../kit/stage/Stage.tsx';
import { integerFrom } from '../kit/state/fields.ts';
import { CORNER_COLORS, Corners } from './art/Corners.tsx';
import { RampStrip } from './art/RampStrip.tsx';
import { Screen } from './art/Screen.tsx';
import { PANEL_WEIGHTS } from './world/panel-weights.ts';
import { hueColor, PANEL, PANEL_CORNERS, POST_HUES, tableGradient } from './world/triangle.ts';

const COLORS = POST_HUES.map((hue) => hueColor(hue));
const RAMPS = COLORS.map(createRamp);
const GRADIENT = tableGradient(PANEL_WEIGHTS, COLORS);
const ZOOM = 11;

/** The five by five pixels round one, enlarged. */
function Lens({ image, at }: { image: NewImage; at: Vec2 }) {
  const cells = Array.from({ length: 25 }, (_, index) => {
    const [dx, dy] = [(index % 5) - 2, Math.floor(index / 5) - 2];
    const [red, green, blue, alpha] = pixelAt(
      image,
      clamp(at.x + dx, 0, PANEL.width - 1),
      clamp(at.y + dy, 0, PANEL.height - 1),
    );
    const fill = alpha ? `rgb(${red},${green},${blue})` : 'var(--paper)';
    return <rect x={ZOOM * (dx - 0.5)} y={ZOOM * (dy - 0.5)} width={ZOOM} height={ZOOM} fill={fill} stroke="#0003" />;
  });
  const frame = (side: number, stroke: string, width: number) => (
    <rect
      x={-side / 2}
      y={-side / 2}
      width={side}
      height={side}
      rx={2}
      fill="none"
      stroke={stroke}
      stroke-width={width}
    />
  );
  return (
    <>
      {cells}
      {frame(5 * ZOOM, 'var(--paper)', 6)}
      {frame(5 * ZOOM, 'var(--violet)', 3)}
      {frame(ZOOM, '#fff', 2)}
    </>
  );
}

export default defineFigure({
  id: 'loupe',
  version: 1,
  title: 'One pixel, three lookups',
  description:
    'Move a loupe over the bitmap of weights. A table follows the pixel under it: each of its three bytes picks an ' +
    'entry of one ramp, and the three entries add up to the same pixel of the gradient.',
  schema: v.object({ x: integerFrom(0, PANEL.width - 1), y: integerFrom(0, PANEL.height - 1) }),
  initial: { x: 107, y: 97 },
  View({ state, set }) {
    const bytes = pixelAt(PANEL_WEIGHTS, state.x, state.y);
    const result = pixelAt(GRADIENT, state.x, state.y).slice(0, 3);
    const centre = { x: state.x + 0.5, y: state.y + 0.5 };
    const move = ({ x, y }: Vec2): void =>
      set({ x: Math.min(PANEL.width - 1, Math.floor(x)), y: Math.min(PANEL.height - 1, Math.floor(y)) });
    return (
      <>
        <div class="panels abreast">
          <Screen pixels={PANEL_WEIGHTS} title="Weights" label="The bitmap of weights">
            <Corners corners={PANEL_CORNERS} />
            <Handle
              name="Loupe"
              at={centre}
              color="violet"
              step={1}
              text={`weights ${bytes.slice(0, 3).join(', ')}`}
              onMove={move}
            >
              <Lens image={PANEL_WEIGHTS} at={state} />
            </Handle>
          </Screen>
          <Screen pixels={GRADIENT} title="Gradient" label="The gradient">
            <Corners corners={PANEL_CORNERS} />
            <Pin at={centre}>
              <Lens image={GRADIENT} at={state} />
            </Pin>
          </Screen>
        </div>
        <div class="raster-sum">
          {['Weight', '', 'Red', 'Green', 'Blue'].map((heading) => (
            <small>{heading}</small>
          ))}
          {RAMPS.map((ramp, k) => (
            <>
              <span style={{ color: paint(CORNER_COLORS[k]) }}>
                {'abc'[k]} = {bytes[k]}
              </span>
              <RampStrip ramp={ramp} mark={bytes[k]} />
              {unpack(ramp[bytes[k]]).map((level) => (
                <span>{level}</span>
              ))}
            </>
          ))}
          <span>{bytes[3] ? 'Sum' : 'Outside'}</span>
          <div class="raster-swatch" style={{ background: bytes[3] ? `rgb(${result.join()})` : 'none' }} />
          {result.map((level) => (
            <b>{level}</b>
          ))}
        </div>
      </>
    );
  },
});
