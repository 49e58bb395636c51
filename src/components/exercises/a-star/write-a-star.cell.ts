type Edge = { to: number; cost: number };

// Nodes are numbered from 0. edges[n] lists the steps out
// of node n, and h[n] is its heuristic. The route lists
// its nodes, and is null if there is none.
export function findRoute(
  edges: Edge[][],
  h: number[],
  start: number,
  goal: number,
): { route: number[] | null; expanded: number[] } {
  // This is greedy search: it ignores what steps cost.
  const routes = new Map([[start, [start]]]);
  const frontier = [start];
  const expanded: number[] = [];
  while (frontier.length > 0) {
    frontier.sort((a, b) => h[b] - h[a]);
    const node = frontier.pop()!;
    const route = routes.get(node)!;
    if (node === goal) return { route, expanded };
    expanded.push(node);
    for (const { to } of edges[node]) {
      if (routes.has(to)) continue;
      routes.set(to, [...route, to]);
      frontier.push(to);
    }
  }
  return { route: null, expanded };
}
