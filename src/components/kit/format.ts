/** With thousands separators, and always this many decimals. The same on the server and in any browser. */
export function formatNumber(value: number, decimals = 0): string {
  const [whole, fraction] = Math.abs(value).toFixed(decimals).split('.');
  const digits = whole.replace(/\B(?=(\d{3})+$)/g, ',') + (fraction ? `.${fraction}` : '');
  return value < 0 && /[1-9]/.test(digits) ? `−${digits}` : digits;
}

export function countOf(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** Short enough for SVG path text, and free of the last bits in which engines differ. */
export function round(value: number): number {
  return Math.round(value * 100) / 100;
}

/** Rounds the parts of a sum so that they add up to the rounded sum. The first is rounded as it would be alone. */
export function roundedParts(parts: readonly number[], decimals = 0): number[] {
  const upTo = (count: number): number =>
    Number(
      parts
        .slice(0, count)
        .reduce((sum, part) => sum + part, 0)
        .toFixed(decimals),
    );
  return parts.map((_, at) => upTo(at + 1) - upTo(at));
}

/** A share as a percentage, which reads 0 or 100 only if it is. */
export function formatPercent(share: number, decimals = 0): string {
  const least = 10 ** -decimals;
  const percent = 100 * share;
  if (percent > 1e-6 && percent < least / 2) return `<${formatNumber(least, decimals)}%`;
  if (percent < 100 - 1e-6 && percent >= 100 - least / 2) return `>${formatNumber(100 - least, decimals)}%`;
  return `${formatNumber(percent, decimals)}%`;
}
