import { serveJobs } from '../kit/jobs/serve-jobs.ts';
import { bendBeam } from './world/beams.ts';

serveJobs(bendBeam);
