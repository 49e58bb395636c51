import * as v from 'valibot';
import { nearestTexel, scaleByOneLess } from '../../lib/raster/internal.ts';
import { Choice } from '../kit/controls/Choice.tsx';
import { Slider } from '../kit/controls/Slider.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { round } from '../kit/format.ts';
import { Arrow } from '../kit/stage/Arrow.tsx';
import { Label } from '../kit/stage/Label.tsx';
import { Drawing, Stage } from '../kit/stage/Stage.tsx';
import { integerFrom } from '../kit/state/fields.ts';
import { SAMPLERS, type Sampler } from './world/eight-images.ts';
import { EDGE_COLORS } from './world/sprites.ts';

export default defineFigure<{ width: number; sampler: Sampler }>({
  id: 'texel-centres',
  version: 1,
  title: 'Where the last texel goes',
  description:
    'A row of pixels, with an arrow from each centre to the place that it reads in a row of texels. Scaled by ' +
    'width − 1, the arrows lean left, one texel is read twice and the last never. Scaled by width, they are upright.',
  schema: v.object({ width: integerFrom(4, 16), sampler: v.picklist(['short', 'right']) }),
  initial: { width: 8, sampler: 'short' },
  View({ state: { width, sampler }, set }) {
    const centres = Array.from({ length: width }, (_, at) => (at + 0.5) / width);
    const reads = centres.map((u) => (sampler === 'short' ? scaleByOneLess(u, width) : u));
    const texels = reads.map((u) => nearestTexel(u, width));
    const twice = texels.findIndex((texel, at) => texel === texels[at - 1]);
    const colorOf = (texel: number): string =>
      texel === 0 || texel === width - 1
        ? `rgb(${EDGE_COLORS[texel ? 1 : 3].join()})`
        : texel % 2
          ? '#96969c'
          : '#ceced2';
    const row = (y: number, shown: number[]) =>
      shown.map((texel, at) => (
        <rect
          x={round((100 * at) / width)}
          y={y}
          width={round(100 / width)}
          height={8}
          fill={colorOf(texel)}
          stroke="var(--paper)"
          stroke-width={0.3}
        />
      ));
    return (
      <>
        <Stage view={{ width: 100, height: 44 }} label="Pixels and the texels that they read">
          <Drawing>
            {row(7, [...texels.keys()])}
            {row(29, texels)}
            {centres.map((u, at) => (
              <Arrow from={{ x: 100 * u, y: 29 }} to={{ x: 100 * reads[at], y: 15.4 }} head={1.6} color="violet" />
            ))}
          </Drawing>
          {centres.map((u, at) =>
            [
              [11, at],
              [33, texels[at]],
            ].map(([y, texel]) => (
              <Label at={{ x: 100 * u, y }} anchor="middle" class="bare raster-on-light">
                {texel}
              </Label>
            )),
          )}
          {twice > 0 && (
            <Label at={{ x: (100 * twice) / width, y: 41 }} color="orange">
              The same texel twice
            </Label>
          )}
          <Label at={{ x: 0, y: 3 }}>Texels</Label>
          <Label at={{ x: 0, y: 41 }}>Pixels</Label>
          {!texels.includes(width - 1) && (
            <Label at={{ x: 100, y: 3 }} color="orange">
              Never read
            </Label>
          )}
        </Stage>
        <Slider label="Width" value={width} min={4} max={16} onChange={(next) => set({ width: next })} />
        <Choice label="Scale u by" value={sampler} options={SAMPLERS} onChange={(next) => set({ sampler: next })} />
      </>
    );
  },
});
