import { serveJobs } from '../../kit/jobs/serve-jobs.ts';
import { flyLap } from '../world/course.ts';

serveJobs(flyLap);
