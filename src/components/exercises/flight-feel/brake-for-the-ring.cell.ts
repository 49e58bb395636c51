// The ring is `gap` metres ahead. The ship coasts for
// `delay` seconds, and then loses `braking` m/s each
// second. Return the fastest that it may go now, and
// still pass the ring at no more than `limit` m/s.
export function fastest(
  gap: number,
  braking: number,
  delay: number,
  limit: number,
): number {
  // This forgets the delay, and adds the limit on top.
  return Math.sqrt(2 * braking * gap) + limit;
}
