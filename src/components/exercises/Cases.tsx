import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Icon } from '../kit/controls/Icon.tsx';
import { allPass, countPassed, type Faults } from './exercise.ts';
import './exercises.css';

type Props = { faults: Faults; children: (index: number) => ComponentChildren };

/** One case's drawing, under the verdict on all. It keeps to a case while that fails, and then shows the next that does. */
export function Cases({ faults, children }: Props): JSX.Element {
  const shown = useRef(0);
  const [chosen, choose] = useState<{ index: number; faults: Faults } | null>(null);
  if (chosen?.faults === faults) shown.current = chosen.index;
  else if (!faults[shown.current] && faults.some(Boolean)) shown.current = faults.findIndex(Boolean);

  const [index, count, solved] = [shown.current, faults.length, allPass(faults)];
  const fault = faults[index];
  const turn = (by: number) => (): void => choose({ index: (index + by + count) % count, faults });
  const outcomeOf = (one: Faults[number]): string => (one ? 'fails' : one === null ? 'passes' : 'untried');
  const tally =
    count === 1 ? '' : solved ? `All ${count} cases pass.` : `${countPassed(faults)} of ${count} cases pass.`;
  return (
    <>
      {children(index)}
      <div class="verdict" data-solved={solved || undefined}>
        <p role="status">
          {faults.every((one) => one === undefined) ? (
            <b>Not run yet.</b>
          ) : (
            <>
              <b>{solved ? 'Solved.' : 'Not yet.'}</b> {tally}{' '}
            </>
          )}
          {fault && `${count > 1 ? `Case ${index + 1}: ` : ''}${fault.slice(0, 400)}`}
        </p>
        {count > 1 && (
          <div class="case-picker">
            <button type="button" class="button round" aria-label="Previous case" onClick={turn(-1)}>
              <Icon name="back" />
            </button>
            <div>
              <div class="case-marks" aria-hidden="true">
                {faults.map((one, at) => (
                  <i class={`${outcomeOf(one)}${at === index ? ' shown' : ''}`} />
                ))}
              </div>
              <span aria-live="polite">
                Showing case {index + 1}, which {fault === undefined ? 'was not tried' : outcomeOf(fault)}
              </span>
            </div>
            <button type="button" class="button round" aria-label="Next case" onClick={turn(1)}>
              <Icon name="forward" />
            </button>
          </div>
        )}
      </div>
    </>
  );
}
