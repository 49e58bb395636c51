import * as fc from 'fast-check';
import { expect } from 'vitest';
import { createRandom, randomBelow } from '../../src/lib/random/index.ts';

const STEPS = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y }))).filter(({ x, y }) => x || y);
const same = (a, b) => a.x === b.x && a.y === b.y;

/** A game's map with its teleporters, written from the documentation with no code from the library. */
export class Model {
  cells;
  options;
  pads = [];

  constructor(cells, options) {
    this.cells = cells.map((row) => [...row]);
    this.options = { diagonals: true, size: 1, turnCost: 0, teleportCost: 1, ...options };
  }

  get tiles() {
    return this.cells.flatMap((row, y) => row.map((_, x) => ({ x, y })));
  }

  place(tile, channel) {
    this.remove(tile);
    const [older, newer] = this.pads.filter((pad) => pad.channel === channel);
    if (newer) this.remove(older);
    this.pads.push({ ...tile, channel });
  }

  remove(tile) {
    this.pads = this.pads.filter((pad) => !same(pad, tile));
  }

  /** The highest rate that any tile of the body pays for this shift. */
  rate({ x, y }, dx, dy) {
    const { cost, size } = this.options;
    let highest = 0;
    for (let row = y; row < y + size; row++) {
      for (let column = x; column < x + size; column++) {
        const [from, to] = [this.cells[row]?.[column], this.cells[row + dy]?.[column + dx]];
        highest = Math.max(highest, from && to ? cost(from, to) : Infinity);
      }
    }
    return highest;
  }

  /** Every move from a state: a tile, and the heading that it was reached with. */
  moves(from) {
    const { diagonals, cutCorners, turnCost, teleportCost } = this.options;
    const moves = [];
    for (const [heading, { x, y }] of STEPS.entries()) {
      const openSides = [this.rate(from, x, 0), this.rate(from, 0, y)].filter(Number.isFinite).length;
      if (x && y && !(diagonals && openSides >= (cutCorners ? 1 : 2))) continue;
      const turn = from.heading >= 0 && from.heading !== heading ? turnCost : 0;
      const cost = Math.hypot(x, y) * this.rate(from, x, y) + turn;
      if (cost < Infinity) moves.push({ x: from.x + x, y: from.y + y, heading: turnCost ? heading : -1, cost });
    }
    const pad = this.pads.find((candidate) => same(candidate, from));
    const exit = pad && this.pads.find((other) => other !== pad && other.channel === pad.channel);
    if (exit && this.rate(pad, 0, 0) + this.rate(exit, 0, 0) < Infinity) {
      moves.push({ x: exit.x, y: exit.y, heading: -1, cost: teleportCost });
    }
    return moves;
  }

  /** Dijkstra's algorithm. The result gives the cost to any tile. */
  costsFrom(start) {
    const key = ({ x, y, heading }) => (y * 1000 + x) * 9 + heading + 1;
    const [waiting, best, toTile] = [[{ ...start, heading: -1, cost: 0 }], new Map(), new Map()];
    while (waiting.length > 0) {
      const [state] = waiting.splice(
        waiting.reduce((low, { cost }, index) => (cost < waiting[low].cost ? index : low), 0),
        1,
      );
      if (state.cost > best.get(key(state))) continue;
      if (!toTile.has(state.y * 1000 + state.x)) toTile.set(state.y * 1000 + state.x, state.cost);
      for (const move of this.moves(state)) {
        move.cost += state.cost;
        if (move.cost >= best.get(key(move))) continue;
        best.set(key(move), move.cost);
        waiting.push(move);
      }
    }
    return ({ x, y }) => toTile.get(y * 1000 + x) ?? Infinity;
  }

  /** Infinity if a step is not allowed. Between pads that touch, either way of getting across may be meant. */
  costOf(path) {
    let states = [{ ...path[0], heading: -1, cost: 0 }];
    for (const tile of path.slice(1)) {
      states = states.flatMap((state) =>
        this.moves(state)
          .filter((move) => same(move, tile))
          .map((move) => ({ ...move, cost: move.cost + state.cost })),
      );
    }
    return Math.min(...states.map(({ cost }) => cost));
  }

  expectRoute(route, start, goal, cheapest) {
    if (cheapest === Infinity) return expect(route).toBeNull();
    expect([route?.path[0], route?.path.at(-1)]).toEqual([start, goal]);
    const errors = [route.cost, this.costOf(route.path)].map((cost) => Math.abs(cost - cheapest));
    expect(Math.max(...errors)).toBeLessThanOrEqual(2e-11 * cheapest);
  }
}

const wallCost = (_from, to) => (to === 'b' ? Infinity : 1);

/** Random maps, tables and options, with the means to draw more. `plain` gives only floor and walls. */
export function anyGame({ plain = false, longest = 10 } = {}) {
  return fc.noShrink(fc.noBias(fc.nat())).map((seed) => {
    const random = createRandom(seed);
    const pick = (...choices) => choices[randomBelow(random, choices.length)];
    const [width, height] = pick([longest, 9], [9, longest]).map((most) => 1 + randomBelow(random, most));
    const clutter = pick(0.05, 0.2, 0.4, 0.7) / (plain ? 2 : 1);
    const anyTerrain = () => (random() > clutter ? 'a' : plain ? 'b' : pick('b', 'c', 'd'));
    const [table, twoWay] = [{}, pick(true, false)];
    for (const from of 'abcd') {
      for (const to of 'abcd') {
        table[from + to] =
          (twoWay && table[to + from]) ||
          pick(1, 1, Infinity, Infinity, 1e11, 0.01 + random(), 1 + randomBelow(random, 20));
      }
    }
    const [wallExit, floorRate] = [pick(1, 7, Infinity), pick(1, 0.3)];
    const cost = plain
      ? (from, to) => wallCost(from, to) * (from === 'b' ? wallExit : floorRate)
      : pick(
          wallCost,
          (from, to) => table[from + to],
          (from, to) => table[from + to],
        );
    const cells = Array.from({ length: height }, () => Array.from({ length: width }, anyTerrain));
    const options = {
      cost,
      diagonals: pick(true, true, false),
      cutCorners: pick(false, true),
      size: pick(1, 1, 1, 2, 3),
      teleportCost: pick(0, 1, 2.5),
    };
    const anyTile = () => ({ x: randomBelow(random, width), y: randomBelow(random, height) });
    return { seed, cells, options, pick, anyTile };
  });
}
