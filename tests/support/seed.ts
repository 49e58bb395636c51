import { configureGlobal } from 'fast-check';

// Every run tries the same cases. Set SEED to explore others.
configureGlobal({ seed: Number(process.env.SEED ?? 1968) });
