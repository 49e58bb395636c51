import { serveJobs } from '../../kit/jobs/serve-jobs.ts';
import { ringSolid } from '../world/ring-solid.ts';

serveJobs(ringSolid);
