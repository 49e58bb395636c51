import { serveJobs } from '../../kit/jobs/serve-jobs.ts';
import { runErrand } from '../world/errand.ts';

serveJobs(runErrand);
