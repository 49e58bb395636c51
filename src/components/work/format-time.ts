export function formatTime(time: number | undefined): string | undefined {
  return time ? new Date(time).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' }) : undefined;
}
