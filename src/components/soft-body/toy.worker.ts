import { serveJobs } from '../kit/jobs/serve-jobs.ts';
import { obey, TOYS, type ToyRequest } from './world/toy-orders.ts';
import type { Toy } from './world/toy.ts';

let toy: Toy<unknown>;

// Null only asks whether the worker has loaded.
serveJobs((request: ToyRequest | null) => {
  if (!request) return null;
  if (request.resume) {
    toy = TOYS[request.resume.name]();
    toy.resume(request.resume.moment);
  }
  for (const order of request.orders) obey(toy, order);
  return toy.view();
});
