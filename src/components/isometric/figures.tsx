// The article takes its figures from here, so that they ship as one script. Apart, they compress too badly to fit.
export { default as ActorAndWall } from './ActorAndWall.tsx';
export { default as BackToFront } from './BackToFront.tsx';
export { default as Chopping } from './Chopping.tsx';
export { default as Clipping } from './Clipping.tsx';
export { default as Cycle } from './Cycle.tsx';
export { default as DepthTest } from './DepthTest.tsx';
export { default as LongWall } from './LongWall.tsx';
export { default as OwnKey } from './OwnKey.tsx';
export { default as Picking } from './Picking.tsx';
export { default as Projection } from './Projection.tsx';
export { default as SortSteps } from './SortSteps.tsx';
export { default as Sprites } from './Sprites.tsx';
export { default as Sun } from './Sun.tsx';
export { default as Temple } from './Temple.tsx';
export { default as Torch } from './Torch.tsx';
export { default as TwoActors } from './TwoActors.tsx';
export { default as WhoHidesWhom } from './WhoHidesWhom.tsx';
