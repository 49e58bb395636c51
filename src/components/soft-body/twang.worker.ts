import { serveJobs } from '../kit/jobs/serve-jobs.ts';
import { filmBothBars } from './world/films.ts';

serveJobs(filmBothBars);
