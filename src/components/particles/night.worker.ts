import type { Layer } from '../../lib/particles/index.ts';
import { serveJobs } from '../kit/jobs/serve-jobs.ts';
import { paintNight } from './art/paint-night.ts';

serveJobs((layers: Layer[], { handOver }) => {
  const pixels = paintNight(layers);
  handOver(pixels.data.buffer);
  return pixels;
});
