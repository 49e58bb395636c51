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
