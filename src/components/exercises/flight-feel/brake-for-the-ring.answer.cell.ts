export function fastest(
  gap: number,
  braking: number,
  delay: number,
  limit: number,
): number {
  // gap = v × delay + (v² − limit²) / (2 × braking)
  const lost = braking * delay;
  const root = Math.sqrt(
    lost ** 2 + 2 * braking * gap + limit ** 2,
  );
  // A ship that is at the limit has no need to brake.
  return Math.max(limit, root - lost);
}
