import { serveJobs } from '../kit/jobs/serve-jobs.ts';
import { layAndWarmUp } from './world/warm-up.ts';

serveJobs(layAndWarmUp);
