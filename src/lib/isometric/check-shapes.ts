import {
  checkList,
  checkNumber,
  checkObject,
  checkPoint3Within,
  checkPointWithin,
  isWithin,
  refuse,
} from '../checks.ts';
import type { Vec2, Vec3 } from '../geometry/index.ts';
import { InputError } from '../input-error.ts';
import { LIMITS } from './limits.ts';
import { AXES, type Actor, type Box, type Tile } from './shapes.ts';

const FAR = LIMITS.coordinate;

function isCoordinate(value: unknown): boolean {
  return isWithin(value, FAR);
}

export function isVec3(point: Vec3 | undefined): boolean {
  return isCoordinate(point?.x) && isCoordinate(point?.y) && isCoordinate(point?.z);
}

export function checkCoordinate(name: string, value: number): void {
  checkNumber(name, value, -FAR, FAR);
}

export function checkPositive(name: string, value: number): void {
  if (!isCoordinate(value) || value <= 0) refuse(name, `a number above 0, up to ${FAR}`, value);
}

export function checkVec2(name: string, point: Vec2): void {
  checkPointWithin(name, point, FAR);
}

export function checkVec3(name: string, point: Vec3): void {
  checkPoint3Within(name, point, FAR);
}

export function checkTile(tile: Tile): void {
  checkObject('tile', tile);
  checkPositive('tile.width', tile.width);
  checkPositive('tile.height', tile.height);
}

function isBox(box: Box | undefined): boolean {
  if (!box || !isVec3(box.min) || !isVec3(box.max)) return false;
  const { min, max } = box;
  const thickAxes = Number(min.x < max.x) + Number(min.y < max.y) + Number(min.z < max.z);
  return thickAxes >= 2 && min.x <= max.x && min.y <= max.y && min.z <= max.z;
}

export function checkBox(name: string, box: Box): void {
  if (isBox(box)) return;
  checkObject(name, box);
  checkVec3(`${name}.min`, box.min);
  checkVec3(`${name}.max`, box.max);
  const { min, max } = box;
  const inverted = AXES.find((axis) => min[axis] > max[axis]);
  if (inverted) {
    refuse(
      `${name}.max.${inverted}`,
      `at least min.${inverted}, ${min[inverted]}`,
      max[inverted],
    );
  }
  const flat = AXES.filter((axis) => min[axis] === max[axis]).join(' and ');
  throw new InputError(`${name} is flat on ${flat}. A box may be flat on only one axis.`);
}

export function checkBoxes(boxes: readonly Box[]): void {
  checkList('boxes', boxes, LIMITS.boxes);
  for (let index = 0; index < boxes.length; index++) {
    // Naming every box would take longer than checking it.
    if (!isBox(boxes[index])) checkBox(`boxes[${index}]`, boxes[index]);
  }
}

export function checkActor(name: string, { position, radius, height }: Actor): void {
  checkVec3(`${name}.position`, position);
  checkPositive(`${name}.radius`, radius);
  checkNumber(`${name}.height`, height, 0, FAR);
}
