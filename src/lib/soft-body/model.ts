import type { Vec2 } from '../geometry/index.ts';
import { edgePoints, type Contact } from './contact.ts';
import { layElastons, type Layout } from './elastons.ts';
import { blankLike, type Envelope } from './envelope.ts';
import { createGrid, materialPoint, valueAt, type Grid, type MaterialPoint } from './grid.ts';
import { createMatrices, type Matrices } from './matrices.ts';
import type { Settings } from './options.ts';
import { leftEdge } from './springs.ts';
import { materialOf, type Material } from './strain.ts';

/** The parts of the method that the article takes away, to show what each is for. */
export type Method = { bendingShare: number; corotate: boolean; implicit: boolean };

/** All that is worked out once. `system` and `factored` are only room to work in. */
export type Model = {
  settings: Settings;
  method: Method;
  grid: Grid;
  material: Material;
  layout: Layout;
  matrices: Matrices;
  clamped: { point: MaterialPoint; length: number }[];
  skin: MaterialPoint[];
  system: Envelope;
  factored: Envelope;
};

/** All that changes. */
export type Motion = {
  /** Travel is kept apart from the displacement, so that a body far from home keeps its digits. */
  travel: Vec2;
  displacement: Float64Array;
  velocity: Float64Array;
  /** How taut the last step left each elaston. */
  tensions: Float64Array;
  contacts: Contact[];
  /** The seconds over which a wall, a clamp or a rigid pin takes up its gap, if the next step is shorter. */
  closing: number;
};

export const LONGEST_CLOSING: number = 1 / 60;

export function createModel(settings: Settings, parts: Partial<Method> = {}): Model {
  const method = { bendingShare: 1, corotate: true, implicit: true, ...parts };
  const grid = createGrid(settings);
  const material = materialOf(settings.youngModulus, settings.poissonRatio);
  const layout = layElastons(grid, method.bendingShare);
  const matrices = createMatrices(grid, layout, material, settings.density);
  const skin = settings.walls.length > 0 ? (settings.skin ?? edgePoints(grid)) : [];
  return {
    settings,
    method,
    grid,
    material,
    layout,
    matrices,
    clamped: settings.clamp ? leftEdge(grid) : [],
    skin: skin.map((rest) => materialPoint(grid, rest)),
    system: blankLike(matrices.mass),
    factored: blankLike(matrices.mass),
  };
}

export function atRest({ matrices, layout }: Model): Motion {
  const unknowns = matrices.mass.first.length;
  return {
    travel: { x: 0, y: 0 },
    displacement: new Float64Array(unknowns),
    velocity: new Float64Array(unknowns),
    tensions: new Float64Array(layout.count),
    contacts: [],
    closing: LONGEST_CLOSING,
  };
}

export function displacementAt(point: MaterialPoint, { travel, displacement }: Motion): Vec2 {
  const { x, y } = valueAt(point, displacement);
  return { x: travel.x + x, y: travel.y + y };
}

export function locate(point: MaterialPoint, motion: Motion): Vec2 {
  const { x, y } = displacementAt(point, motion);
  return { x: point.rest.x + x, y: point.rest.y + y };
}
