import { serveJobs } from '../kit/jobs/serve-jobs.ts';
import { obey, TOYS, type ToyRequest } from './world/toy-orders.ts';
import type { Toy } from './world/toy.ts';

let toy: Toy<unknown>;

serveJobs(({ start, orders }: ToyRequest) => {
  if (start) {
    toy = TOYS[start.name]();
    toy.start(start.hung);
  }
  for (const order of orders) obey(toy, order);
  return toy.view();
});
