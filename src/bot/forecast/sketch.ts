import type { Site } from '../../engine/sites.ts';
import { between, type Point } from '../../space/point.ts';
import { disc } from '../../space/shape.ts';
import type { Stakes } from '../evaluation/stakes.ts';
import { WEIGHTS, type Weights } from '../weights.ts';
import { type Block, copyOf, LAST, modelsOf } from './blocks.ts';
import type { Ground } from './ground.ts';

/** An objective, as a circle. */
export interface Goal {
  readonly at: Point;
  readonly radius: number;
  readonly points: number;
  /** The sign of the only side that it scores for, or 0. */
  readonly only: number;
}

/** What is the same in every forecast for one decision. */
export interface Terms {
  readonly apart: (a: Point, b: Point) => number;
  /** Its size, if it has edges. */
  readonly table: Point | undefined;
  readonly goals: readonly Goal[];
  /** For this turn, and each that is forecast after it. */
  readonly stakes: readonly Stakes[];
  /** Each unit's worth, where an average side is worth 1; whether it can ever hold an objective; and an average unit's models. */
  readonly worth: readonly number[];
  readonly holders: readonly boolean[];
  readonly crowd: number;
  readonly weights: Weights;
  /** Counts so many milliseconds of work against the decision. */
  readonly spend: (milliseconds: number) => void;
}

/** A position, reduced to what a forecast needs. */
export class Sketch {
  readonly terms: Terms;
  readonly ground: Ground;
  readonly blocks: readonly Block[];
  readonly ours: readonly Block[];
  readonly theirs: readonly Block[];
  stakes: Stakes;

  constructor(terms: Terms, ground: Ground, blocks: readonly Block[]) {
    this.terms = terms;
    this.ground = ground;
    this.blocks = blocks;
    this.ours = blocks.filter(({ sign, strength }) => sign > 0 && strength > 0);
    this.theirs = blocks.filter(({ sign, strength }) => sign < 0 && strength > 0);
    this.stakes = terms.stakes[0]!;
  }

  copy(): Sketch {
    return new Sketch(this.terms, this.ground, this.blocks.map(copyOf));
  }

  /** Whether the sides are both still on the table. */
  get isContested(): boolean {
    return this.ours.some(isStanding) && this.theirs.some(isStanding);
  }

  /** The sign of the only side that is left, or 0. */
  get winner(): number {
    return Number(this.ours.some(isStanding)) - Number(this.theirs.some(isStanding));
  }

  /** These include any that have fallen during the forecast. */
  enemiesOf({ sign }: Block): readonly Block[] {
    return sign > 0 ? this.theirs : this.ours;
  }

  friendsOf({ sign }: Block): readonly Block[] {
    return sign > 0 ? this.ours : this.theirs;
  }

  /** Between two blocks' edges, with the first at some point. */
  gap(a: Block, b: Block, from = a.at): number {
    return Math.max(0, this.terms.apart(from, b.at) - this.ground.depth(a.unit, b.unit));
  }

  /** Where a block would be after going up to so far towards a point, or away from it. */
  towards({ at }: Block, point: Point, inches: number): Point {
    const apart = this.terms.apart(at, point);
    return apart <= Math.max(0, inches) ? point : between(at, point, inches / apart);
  }

  /** Whether a block would be clear of the table's edges, at some point. */
  isOnTable({ piece: { spread } }: Block, at: Point): boolean {
    const { table } = this.terms;
    return !table || at.every((along, axis) => along > spread && along < table[axis]! - spread);
  }

  isEngaged({ foes }: Block): boolean {
    for (const foe of foes) if (this.blocks[foe]!.strength > 0 && this.blocks[foe]!.foes.length > 0) return true;
    return false;
  }

  /** How far a block would still have to go to an objective, from some point. */
  away(block: Block, site: number, from: Point): number {
    if (from === block.piece.middle) return block.piece.there[site]! > 0 ? 0 : block.piece.away[site]!;
    const { at, radius } = this.terms.goals[site]!;
    return Math.max(0, this.terms.apart(from, at) - radius);
  }

  /** The share of a block's models that would be at an objective, with the block at some point. */
  shareAt({ piece }: Block, site: number, from: Point): number {
    if (from === piece.middle) return piece.there[site]! / Math.max(1, piece.models);
    const { at, radius } = this.terms.goals[site]!;
    const inside = radius - this.terms.apart(from, at);
    return piece.models > 1 ? Math.max(0, Math.min(1, 0.5 + inside / (2 * piece.spread))) : Number(inside >= 0);
  }

  /** Notes the objective that a block is at; or else the one that it is heading for, the nearest if none is given. */
  post(block: Block, heading = -1): void {
    let [site, least] = [-1, Infinity];
    for (let each = 0; each < this.terms.goals.length; each++) {
      const away = this.away(block, each, block.at);
      const rank = away === 0 ? -1 - this.shareAt(block, each, block.at) : each === heading ? -1 : away;
      if (rank < least) [site, least] = [each, rank];
    }
    block.site = site;
    if (site < 0) return;
    const moves = this.away(block, site, block.at) / block.can.pace;
    block.there = this.shareAt(block, site, block.at);
    const reaches = moves <= this.stakes.turnsLeft + Number(block.ready) && this.terms.holders[block.unit]!;
    block.claim = reaches ? Math.max(block.there, 0.7 / (1 + moves * moves)) : 0;
  }

  move(block: Block, to: Point, heading?: number): void {
    block.at = to;
    block.moved = true;
    block.front = undefined;
    block.foes = NOBODY;
    this.post(block, heading);
  }

  /** How many models of one side are at an objective, or can be counted on to be, but for those of one block. */
  claims(side: readonly Block[], site: number, but?: Block): number {
    let models = 0;
    for (const block of side)
      if (block.site === site && block.unit !== but?.unit) models += modelsOf(block) * block.claim;
    return models;
  }

  /** The points at stake in the whole strength of a block, its bounty apart. */
  priceOf({ unit, there, site }: Block): number {
    const { army, bounty, turnsLeft, now } = this.stakes;
    const held = there > 0 ? 0.5 * now * this.terms.goals[site]!.points : 0;
    return army * this.terms.worth[unit]! + (turnsLeft > 0 ? 0.4 : 0.15) * bounty + held;
  }

  /** The points in losing so much of a block. */
  pointsIn(block: Block, loss: number): number {
    if (loss + LAST < block.strength || loss === 0) return loss * this.priceOf(block);
    return block.strength * this.priceOf(block) + WEIGHTS.finishing * this.stakes.bounty;
  }
}

const NOBODY: readonly number[] = [];
const isStanding = ({ strength }: Block) => strength > 0;

export function goalOf(site: Site, side: string): Goal {
  const { middle, objective } = site;
  const far = 100;
  const outside: Point[] = [
    [far, 0],
    [-far, 0],
    [0, far],
    [0, -far],
  ].map(([x, y]) => [middle[0] + x!, middle[1] + y!]);
  const radius = outside.reduce((sum, at) => sum + far - site.shortfall(at, disc(at, 0.5)), 0) / outside.length;
  const only = objective.for === undefined ? 0 : objective.for === side ? 1 : -1;
  return { at: middle, radius, points: objective.points, only };
}
