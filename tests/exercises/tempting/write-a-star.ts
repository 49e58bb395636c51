function search({ closedSet = false, stopsAtFirstTouch = false, weight = 1 }) {
  return function findRoute(edges, h, start, goal) {
    const g = new Map([[start, 0]]);
    const closed = new Set();
    const expanded = [];
    const frontier = [{ route: [start], cost: 0, f: h[start] }];
    while (frontier.length > 0) {
      const { route, cost } = frontier.sort((a, b) => b.f - a.f).pop();
      const node = route.at(-1);
      if (node === goal) return { route, expanded };
      expanded.push(node);
      if (closedSet) closed.add(node);
      for (const edge of edges[node]) {
        if (stopsAtFirstTouch && edge.to === goal) return { route: [...route, goal], expanded };
        const next = cost + edge.cost;
        if (closed.has(edge.to) || next >= (g.get(edge.to) ?? Infinity)) continue;
        g.set(edge.to, next);
        frontier.push({ route: [...route, edge.to], cost: next, f: next + weight * h[edge.to] });
      }
    }
    return { route: null, expanded };
  };
}

export const tempting = {
  'Dijkstra’s algorithm': { findRoute: search({ weight: 0 }) },
  'a closed set': { findRoute: search({ closedSet: true }) },
  'stopping when the goal is first reached': { findRoute: search({ stopsAtFirstTouch: true }) },
};

export const alsoRight = { 'a frontier of whole routes': { findRoute: search({}) } };
