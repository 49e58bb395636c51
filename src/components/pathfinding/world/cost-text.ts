export const LOWEST_COST = 0.01;
export const HIGHEST_COST = 1e12;

/** Null forbids the step, and undefined is no cost at all. */
export function readCost(text: string): number | null | undefined {
  const typed = text.trim();
  if (/^(|∞|inf|infinity|x)$/i.test(typed)) return null;
  // Some phone keypads offer only a decimal comma. "1,000" could mean either, so it is refused.
  const cost = Number(/,\d{3}$/.test(typed) ? NaN : typed.replace(',', '.'));
  return cost >= LOWEST_COST && cost <= HIGHEST_COST ? cost : undefined;
}

export function writeCost(cost: number | null): string {
  if (cost === null) return '∞';
  return cost < 1e5 ? String(cost) : cost.toExponential().replace('+', '');
}
