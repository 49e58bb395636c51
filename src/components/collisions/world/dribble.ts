import { bounce, moveCircle, type Material } from '../../../lib/collisions/index.ts';
import { carelessBounce, overlaps } from '../../../lib/collisions/internal.ts';
import type { Vec2 } from '../../../lib/geometry/index.ts';

export const FLOOR = { a: { x: -100, y: 40 }, b: { x: 400, y: 40 } };
export const UP = { x: 0, y: -1 };

/** A thrown ball's place at each 1/240 s, until it leaves the picture or the time is up. */
export function dribble(radius: number, material: Material): Vec2[] {
  const [dt, gravity] = [1 / 240, 130];
  let ball = { center: { x: 4, y: 6 }, velocity: { x: 16, y: 0 } };
  const places = [ball.center];
  const fallen = ({ x, y }: Vec2): Vec2 => ({ x, y: y + (gravity * dt) / 2 });
  while (places.length < 8 / dt && ball.center.x < 103) {
    const { center, velocity } = moveCircle(
      { center: ball.center, radius },
      fallen(ball.velocity),
      dt,
      [FLOOR],
      material,
    );
    ball = { center, velocity: fallen(velocity) };
    places.push(center);
  }
  return places;
}

/** Frame by frame, a ball that bounces whenever it overlaps the floor, and keeps 60% of that speed. */
export function skim(radius: number, checksLeaving: boolean): Vec2[] {
  let [center, velocity] = [
    { x: 5, y: 13.6 },
    { x: 6.4, y: 5.2 },
  ];
  return Array.from({ length: 15 }, () => {
    const here = center;
    if (overlaps({ center, radius }, FLOOR)) {
      velocity = checksLeaving ? bounce(velocity, UP, { restitution: 0.6 }) : carelessBounce(velocity, UP, 1.6);
    }
    center = { x: center.x + velocity.x, y: center.y + velocity.y };
    return here;
  });
}
