import type { Vec2 } from '../geometry/index.ts';

/** In metres. */
export const LANE_WIDTH = 3.5;
export const MOST_LANES = 4;
export const ARM_COUNTS = { crossing: 4, tee: 3, stop: 1 } as const;

/** How many lanes an arm has each way: from 0 to 4, and at least one in all. */
export type Lanes = {
  /** Lanes that run into the anchor. */
  in: number;
  /** Lanes that run out of it. */
  out: number;
};

/** Something that roads attach to. */
export type Anchor = Vec2 & {
  /** A whole number that no other anchor has. */
  id: number;
  /** A four-way crossing, a T-junction, or a truck stop, where trips begin and end. */
  kind: 'crossing' | 'tee' | 'stop';
  /** The way that arm 0 points, in radians. Each later arm is a quarter turn on, from x toward y. */
  heading: number;
  /** Four for a crossing, three for a tee, whose stem is arm 1, and one for a stop. */
  arms: readonly Lanes[];
};

/** One arm of one anchor. */
export type RoadEnd = {
  /** The anchor's id. */
  anchor: number;
  /** Indexes its arms. */
  arm: number;
};

/** A road takes its lanes from the arms at its ends, and changes their number on the way if it must. */
export type Road = {
  /** A whole number that no other road has. */
  id: number;
  /** An arm takes one road at most. */
  from: RoadEnd;
  /** The other end. Which is which does not matter to traffic. */
  to: RoadEnd;
  /** Up to 16 points that its centre line passes through, in order. */
  via?: readonly Vec2[];
  /** It stays on the map, but no trip is planned along it. */
  closed?: boolean;
};

/** The graph that a player edits. */
export type Network = {
  /** Its nodes: 500 at most, within 100 km of the origin. */
  anchors: readonly Anchor[];
  /** Its edges, which may be 200 km long in all. */
  roads: readonly Road[];
};
