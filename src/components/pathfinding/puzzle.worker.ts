import { serveJobs } from '../kit/jobs/serve-jobs.ts';
import { solvePuzzle } from './world/solve-puzzle.ts';

serveJobs(solvePuzzle);
