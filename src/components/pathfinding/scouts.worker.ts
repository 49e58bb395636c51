import { serveJobs } from '../kit/jobs/serve-jobs.ts';
import { routesTo } from './world/scouts.ts';

serveJobs(routesTo);
