import { comesFirst, search } from './a-star.ts';
import type { Route, SearchProblem, SearchStep, Visit } from './search-problem.ts';

/** A whole search, kept so that it can be played forwards and backwards. */
export type SearchTrace<Node> = {
  steps: SearchStep<Node>[];
  taken: Visit<Node>[];
  route: Route<Node> | null;
};

/** `open` is in the order that it would be taken. `fresh` is what the latest take added to it. */
export type SearchMoment<Node> = {
  taken: Visit<Node>[];
  open: Visit<Node>[];
  fresh: Visit<Node>[];
};

export function traceSearch<Node>(problem: SearchProblem<Node>): SearchTrace<Node> {
  const steps: SearchStep<Node>[] = [];
  const taken: Visit<Node>[] = [];
  const searching = search(problem);
  for (;;) {
    const next = searching.next();
    if (next.done) return { steps, taken, route: next.value };
    steps.push(next.value);
    if (next.value.type === 'take') taken.push(next.value.visit);
  }
}

/** The search once so many nodes have been taken and their neighbours reached. */
export function searchAfter<Node extends number | string>(
  trace: SearchTrace<Node>,
  takes: number,
): SearchMoment<Node> {
  const open = new Map<Node, Visit<Node>>();
  const taken: Visit<Node>[] = [];
  let fresh: Visit<Node>[] = [];
  for (const { type, visit } of trace.steps) {
    if (type === 'reach') {
      open.set(visit.node, visit);
      fresh.push(visit);
      continue;
    }
    if (taken.length === takes) break;
    open.delete(visit.node);
    taken.push(visit);
    fresh = [];
  }
  return { taken, fresh, open: [...open.values()].sort((a, b) => (comesFirst(a, b) ? -1 : 1)) };
}
