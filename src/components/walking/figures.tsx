// The article takes its figures from here, so that they ship as one script.
export { default as Clamped } from './Clamped.tsx';
export { default as FootSlide } from './FootSlide.tsx';
export { default as Gaits } from './Gaits.tsx';
export { default as GameSize } from './GameSize.tsx';
export { default as HillClimb } from './HillClimb.tsx';
export { default as KneePop } from './KneePop.tsx';
export { default as Ninja } from './Ninja.tsx';
export { default as OwnAnkle } from './OwnAnkle.tsx';
export { default as Passive } from './Passive.tsx';
export { default as Pedalling } from './Pedalling.tsx';
export { default as Pelvis } from './Pelvis.tsx';
export { default as Pivots } from './Pivots.tsx';
export { default as PoseLeg } from './PoseLeg.tsx';
export { default as Ring } from './Ring.tsx';
export { default as Spline } from './Spline.tsx';
export { default as Triangle } from './Triangle.tsx';
export { default as UpperBody } from './UpperBody.tsx';
