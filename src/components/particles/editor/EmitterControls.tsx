import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { SHAPES, SPRITES, type FullEmitter } from '../../../lib/particles/internal.ts';
import { finishMoves, moveInFrame } from '../../kit/clock/clock.ts';
import { Choice, optionsOf } from '../../kit/controls/Choice.tsx';
import { Slider } from '../../kit/controls/Slider.tsx';
import { formatNumber } from '../../kit/format.ts';
import { PAGES } from './fields.ts';

type Props = { emitter: FullEmitter; onChange: (change: Partial<FullEmitter>) => void };

export function EmitterControls({ emitter, onChange }: Props): JSX.Element {
  const [page, setPage] = useState<keyof typeof PAGES>('Birth');
  const colors = emitter.color.length > 1 ? emitter.color : [emitter.color[0], emitter.color[0]];
  return (
    <>
      <div class="buttons">
        {(Object.keys(PAGES) as (typeof page)[]).map((name) => (
          <button type="button" class="button" aria-pressed={name === page} onClick={() => setPage(name)}>
            {name}
          </button>
        ))}
      </div>
      <div class="sliders">
        {PAGES[page].map(({ label, get, put, ...range }) => (
          <Slider
            key={label}
            label={label}
            {...range}
            color="orange"
            value={get(emitter)}
            text={formatNumber(get(emitter), range.step < 1 ? 2 : 0)}
            onChange={(value) => onChange(put(value, emitter))}
          />
        ))}
      </div>
      {page === 'Birth' && (
        <Choice
          label="Shape"
          value={emitter.shape}
          options={optionsOf(SHAPES)}
          onChange={(shape) => onChange({ shape })}
        />
      )}
      {page === 'Look' && (
        <>
          <div class="buttons">
            Colours
            {colors.map((color, at) => (
              <input
                type="color"
                aria-label={`Colour ${at + 1}`}
                value={color}
                onInput={({ currentTarget: { value } }) =>
                  moveInFrame(() => onChange({ color: colors.with(at, value) }))
                }
                onChange={finishMoves}
              />
            ))}
          </div>
          <Choice
            label="Sprite"
            value={emitter.sprite}
            options={optionsOf(SPRITES)}
            onChange={(sprite) => onChange({ sprite })}
          />
          <Choice
            label="Blend"
            value={emitter.blend}
            options={optionsOf(['add', 'cover'] as const)}
            onChange={(blend) => onChange({ blend })}
          />
        </>
      )}
    </>
  );
}
