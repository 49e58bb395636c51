import { serveJobs } from '../kit/jobs/serve-jobs.ts';
import { hangRod } from './world/limp-rod.ts';

serveJobs(hangRod);
