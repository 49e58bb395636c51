import { serveJobs } from '../../kit/jobs/serve-jobs.ts';
import { flyLanes } from './lane.ts';

serveJobs(flyLanes);
