type Edge = { to: number; cost: number };

export function findRoute(
  edges: Edge[][],
  h: number[],
  start: number,
  goal: number,
): { route: number[] | null; expanded: number[] } {
  const routes = new Map([[start, [start]]]);
  const g = edges.map(() => Infinity);
  const f = (node: number) => g[node] + h[node];
  const frontier = [start];
  const expanded: number[] = [];
  g[start] = 0;
  while (frontier.length > 0) {
    frontier.sort((a, b) => f(b) - f(a));
    const node = frontier.pop()!;
    const route = routes.get(node)!;
    if (node === goal) return { route, expanded };
    expanded.push(node);
    for (const { to, cost } of edges[node]) {
      // A cheaper way counts, even to an expanded node.
      if (g[node] + cost >= g[to]) continue;
      g[to] = g[node] + cost;
      routes.set(to, [...route, to]);
      if (!frontier.includes(to)) frontier.push(to);
    }
  }
  return { route: null, expanded };
}
