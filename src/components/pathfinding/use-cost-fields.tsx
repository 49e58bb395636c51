import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { costProblem, readCost, writeCost } from './world/cost-text.ts';

type Cost = number | null;
type Field = { label: string; cost: Cost; onChange: (cost: Cost) => void };
/** `before` is the cost from before the typing began, and `cost` the one that the typing has put in use. */
type Typing = { label: string; text: string; before: Cost; cost: Cost; hasLeft?: boolean };

/**
 * Inputs for costs, and what is wrong with the one last typed in. Text stays as typed only while it stands for the
 * cost in use, so an undo or any other change shows at once.
 */
export function useCostFields(fields: readonly Field[]): { inputs: JSX.Element[]; problem: string | null } {
  const [latest, setTyping] = useState<Typing | null>(null);
  const typing = fields.some(({ label, cost }) => label === latest?.label && cost === latest.cost) ? latest : null;
  if (latest && !typing) setTyping(null);
  const isRefused = typing !== null && readCost(typing.text) === undefined;

  const inputs = fields.map(({ label, cost, onChange }) => {
    const own = typing?.label === label && !typing.hasLeft ? typing : null;
    function type(text: string): void {
      const goesOn = own && (text.startsWith(own.text) || own.text.startsWith(text));
      const before = goesOn ? own.before : cost;
      const read = readCost(text);
      // On the way to a refused "1,000" the field held "1", which nobody meant.
      const next = read === undefined ? before : read;
      setTyping({ label, text, before, cost: next });
      if (next !== cost) onChange(next);
    }
    return (
      <input
        type="text"
        inputMode="decimal"
        autocomplete="off"
        aria-label={label}
        aria-invalid={own !== null && isRefused}
        value={own?.text ?? writeCost(cost)}
        onInput={(event) => type(event.currentTarget.value)}
        // The figure has taken the key, for undo or redo.
        onKeyDown={(event) => event.defaultPrevented && setTyping(null)}
        onBlur={() => own && setTyping({ ...own, hasLeft: true })}
      />
    );
  });
  return {
    inputs,
    problem: isRefused ? `${costProblem(typing.text)} The cost is still ${writeCost(typing.cost)}.` : null,
  };
}
