export const LOWEST_COST = 0.01;
export const HIGHEST_COST = 1e12;

/** Some phone keypads offer only a decimal comma, so "1,000" could be one or a thousand. */
const AMBIGUOUS = /^[1-9]\d{0,2},\d{3}$/;
const IN_THOUSANDS = /^[1-9]\d{0,2}([,\s]\d{3})+(\.\d*)?$/;

/** Null forbids the step, and undefined is no cost at all. */
export function readCost(text: string): number | null | undefined {
  const typed = text.trim();
  if (/^(|∞|inf|infinity|x)$/i.test(typed)) return null;
  if (AMBIGUOUS.test(typed)) return undefined;
  const cost = Number(IN_THOUSANDS.test(typed) ? typed.replace(/[,\s]/g, '') : typed.replace(',', '.'));
  return cost >= LOWEST_COST && cost <= HIGHEST_COST ? cost : undefined;
}

/** Why `readCost` refused this text. */
export function costProblem(text: string): string {
  const typed = text.trim();
  return AMBIGUOUS.test(typed)
    ? `“${typed}” could mean ${typed.replace(',', '')} or ${Number(typed.replace(',', '.'))}: type one of those.`
    : `A cost is a number from ${LOWEST_COST} to ${writeCost(HIGHEST_COST)}.`;
}

export function writeCost(cost: number | null): string {
  if (cost === null) return '∞';
  return cost < 1e5 ? String(cost) : cost.toExponential().replace('+', '');
}
