import { serveJobs } from '../kit/jobs/serve-jobs.ts';
import { runRace, timeRace, type Race } from './world/race.ts';

serveJobs((request: Race | { time: Race }) => ('time' in request ? timeRace(request.time) : runRace(request)));
