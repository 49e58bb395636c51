import { serveJobs } from '../../kit/jobs/serve-jobs.ts';
import { searchMap } from './search-map.ts';

serveJobs(searchMap);
