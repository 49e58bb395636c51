import { expect, test } from 'vitest';
import { SHIPS } from '../../../src/components/thrusters/world/ships.ts';
import { InputError } from '../../../src/lib/index.ts';
import { readShip, shipBody, writeShip } from '../../../src/lib/thrusters/index.ts';

const VERSION_1 = `{"format":"moving-parts/ship","version":1,"name":"<b>Tug","look":"red","hullMass":2,"hullInertia":0.5,
  "supportMass":0.1,"thrusters":[{"x":2,"y":-1,"fx":3,"fy":4},{"x":-1,"y":0.5,"fx":0,"fy":2,"broken":true}]}`;
const tug = readShip(VERSION_1);
const changed = (fields) => JSON.stringify({ ...JSON.parse(VERSION_1), ...fields });

test('mass, centre and inertia match rods cut into a thousand beads', () => {
  const beads = tug.thrusters.flatMap(({ x, y, fx, fy }) =>
    Array.from({ length: 1000 }, (_, at) => ({
      x: (x * (at + 0.5)) / 1000,
      y: (y * (at + 0.5)) / 1000,
      mass: (0.1 * Math.hypot(fx, fy) * (x * x + y * y)) / 1000,
    })),
  );
  beads.push({ x: 0, y: 0, mass: 2 });
  const sum = (term) => beads.reduce((total, bead) => total + bead.mass * term(bead), 0);
  const mass = sum(() => 1);
  const [x, y] = [sum((bead) => bead.x) / mass, sum((bead) => bead.y) / mass];
  expect(shipBody(tug)).toEqual({
    mass: expect.closeTo(mass, 9),
    center: { x: expect.closeTo(x, 9), y: expect.closeTo(y, 9) },
    inertia: expect.closeTo(0.5 + sum((bead) => (bead.x - x) ** 2 + (bead.y - y) ** 2), 5),
    thrusters: [
      { x: expect.closeTo(2 - x, 9), y: expect.closeTo(-1 - y, 9), fx: 3, fy: 4 },
      { x: expect.closeTo(-1 - x, 9), y: expect.closeTo(0.5 - y, 9), fx: 0, fy: 0 },
    ],
  });
});

test.each([tug, ...Object.values(SHIPS)])('$name comes back from its file whole', (ship) => {
  expect(readShip(writeShip(ship))).toEqual(ship);
});

test('a file opens as Windows editors save it', () => {
  const text = `\uFEFF${VERSION_1.replaceAll('\n', '\r\n')}`;
  expect([readShip(Buffer.from(text)), readShip(Buffer.from(text, 'utf16le'))]).toEqual([tug, tug]);
});

test.each([
  ['', 'not JSON'],
  [VERSION_1.slice(0, 50), 'not JSON'],
  ['null', 'not a ship'],
  ['[1]', 'not a ship'],
  [changed({ version: 2 }), 'newer'],
  [changed({ version: '1' }), 'version'],
  [changed({ hullMass: '2' }), 'ship.hullMass'],
  [changed({ thrusters: [{ x: 0, y: 0, fx: 1 }] }), 'ship.thrusters[0].fy'],
  [changed({ thrusters: [{ x: 0, y: 0, fx: 1, fy: 0, broken: 'yes' }] }), 'broken'],
  [changed({ thrusters: Array(1025).fill(tug.thrusters[0]) }), 'limit is 1024'],
  [' '.repeat(2 ** 20 + 1), 'limit is 1 MB'],
  [Uint8Array.of(0x89, 0x50, 1, 2, 3), 'binary'],
])('bad file %# is refused with its cause', (data, message) => {
  expect(() => readShip(data)).toThrow(InputError);
  expect(() => readShip(data)).toThrow(message);
});
