import * as v from 'valibot';
import { createImage, drawSquare, squareCorners } from '../../lib/raster/internal.ts';
import { Slider } from '../kit/controls/Slider.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { integerFrom, numberFrom } from '../kit/state/fields.ts';
import { Outline, PixelGrid, Screen } from './art/Screen.tsx';
import { testCard } from './world/sprites.ts';

const SIZE = { width: 26, height: 26 };
const CARD = testCard(16);
const FILTERS = [
  ['nearest', 'Nearest'],
  ['bilinear', 'Bilinear'],
] as const;

export default defineFigure({
  id: 'turning-card',
  version: 1,
  title: 'An outline as it turns',
  description:
    'The test card on two triangles, read by the nearest texel and by a mix of four. At each quarter turn both are ' +
    'exact copies. In between, or shifted off the grid, the first is ragged and the second blurred.',
  schema: v.object({ degrees: integerFrom(0, 360), shift: numberFrom(0, 1) }),
  initial: { degrees: 20, shift: 0 },
  View({ state: { degrees, shift }, set }) {
    const square = { center: { x: 13 + shift, y: 13 }, side: CARD.width, angle: (degrees * Math.PI) / 180 };
    const [a, b, c, d] = squareCorners(square);
    return (
      <>
        <div class="panels abreast">
          {FILTERS.map(([filter, title]) => {
            const image = createImage(SIZE.width, SIZE.height);
            drawSquare(image, CARD, square, { filter });
            return (
              <Screen pixels={image} title={title} label={title}>
                <PixelGrid size={SIZE} />
                <Outline
                  loops={[
                    [a, b, c],
                    [c, d, a],
                  ]}
                />
              </Screen>
            );
          })}
        </div>
        <div class="sliders">
          <Slider
            label="Angle"
            color="violet"
            value={degrees}
            min={0}
            max={360}
            step={5}
            text={`${degrees}°`}
            onChange={(next) => set({ degrees: next })}
          />
          <Slider
            label="Shift"
            value={shift}
            min={0}
            max={1}
            step={0.05}
            text={`${shift.toFixed(2)} px`}
            onChange={(next) => set({ shift: next })}
          />
        </div>
      </>
    );
  },
});
