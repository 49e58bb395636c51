// The article takes its figures from here, so that they ship as one script.
export { default as Autopilot } from './Autopilot.tsx';
export { default as Braking } from './Braking.tsx';
export { default as Course } from './Course.tsx';
export { default as DragRace } from './DragRace.tsx';
export { default as FeelLab } from './FeelLab.tsx';
export { default as Inertia } from './Inertia.tsx';
export { default as KeyMeanings } from './KeyMeanings.tsx';
export { default as OwnDrag } from './OwnDrag.tsx';
export { default as Stopping } from './Stopping.tsx';
export { default as TopSpeed } from './TopSpeed.tsx';
export { default as Turning } from './Turning.tsx';
