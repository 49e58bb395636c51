type Vec = { x: number; y: number };
type Hit = { t: number; normal: Vec };

const dot = (a: Vec, b: Vec) => a.x * b.x + a.y * b.y;
// The vector a + k b.
const plus = (a: Vec, b: Vec, k: number): Vec => ({
  x: a.x + k * b.x,
  y: a.y + k * b.y,
});
const unit = ({ x, y }: Vec): Vec => ({
  x: x / Math.hypot(x, y),
  y: y / Math.hypot(x, y),
});

export function sweep(
  c: Vec,
  r: number,
  s: Vec,
  a: Vec,
  b: Vec,
): Hit | null {
  const along = plus(b, a, -1);
  const m = plus(c, a, -1);
  // How far along the wall a point is, measured from a.
  const share = (p: Vec) => dot(p, along) / dot(along, along);

  const nearest = Math.min(1, Math.max(0, share(m)));
  const away = plus(m, along, -nearest);
  if (dot(away, away) <= r * r) {
    const isInward = dot(s, away) < 0;
    return isInward ? { t: 0, normal: unit(away) } : null;
  }

  const hits: Hit[] = [];
  let n = unit({ x: -along.y, y: along.x });
  if (dot(m, n) < 0) n = { x: -n.x, y: -n.y };
  if (dot(s, n) < 0) {
    const t = (dot(m, n) - r) / -dot(s, n);
    const at = share(plus(m, s, t));
    if (t >= 0 && at >= 0 && at <= 1) {
      hits.push({ t, normal: n });
    }
  }
  for (const end of [a, b]) {
    const e = plus(c, end, -1);
    const [A, B] = [dot(s, s), dot(e, s)];
    const discriminant = B * B - A * (dot(e, e) - r * r);
    if (B >= 0 || discriminant < 0) continue;
    const t = (-B - Math.sqrt(discriminant)) / A;
    hits.push({ t, normal: unit(plus(e, s, t)) });
  }
  hits.sort((p, q) => p.t - q.t);
  return hits.find(({ t }) => t <= 1) ?? null;
}
