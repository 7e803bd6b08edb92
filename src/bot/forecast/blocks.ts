import { heading, type Point } from '../../space/point.ts';
import type { GameFacts, Piece } from '../evaluation/game-facts.ts';
import type { Guard } from '../evaluation/guards.ts';
import { WEIGHTS } from '../weights.ts';
import { type Repertoire, repertoireOf } from './attacks.ts';

/** A unit in a forecast: a point on the table, with a share of its strength. A forecast changes its own copies. */
export interface Block {
  /** As it was measured. */
  readonly piece: Piece;
  readonly unit: number;
  /** 1 on the side that is thinking, and -1 on any other. */
  readonly sign: number;
  can: Repertoire;
  /** Its models at full strength. */
  readonly size: number;
  at: Point;
  moved: boolean;
  front: Point | undefined;
  strength: number;
  fitness: number;
  obeys: number;
  ready: boolean;
  holds: boolean;
  guard: Guard;
  foes: readonly number[];
  /** The objective that it is at or heading for, if any; the share of its models that are there; and the share that it is good for. */
  site: number;
  there: number;
  claim: number;
  /** What it stands to gain by acting, which says how soon it will. */
  urgency: number;
  /** Its place among those that have begun a pending fight, from 1; or 0. */
  started: number;
  /** How much its player minds its own losses. */
  care: number;
}

export function blockOf<World>(facts: GameFacts<World>, side: string, piece: Piece): Block {
  const { unit, standing } = piece;
  const { facing, strength, fitness, obeys, ready, holds, engaged, pending, marks } = standing;
  return {
    piece,
    unit,
    sign: piece.side === side ? 1 : -1,
    can: repertoireOf(facts, piece),
    size: facts.setting.scenario.units[unit]!.models,
    at: piece.middle,
    moved: false,
    front: facing === undefined ? undefined : heading(facing),
    strength,
    fitness,
    obeys,
    ready,
    holds,
    guard: facts.guards.marked(unit, strength > 0 ? marks : {}),
    // A pending fight pins nobody.
    foes: pending ? [] : engaged,
    site: -1,
    there: 0,
    claim: 0,
    urgency: 0,
    started: standing.started ?? 0,
    care: 1,
  };
}

/** It is spelt out, as a spread is several times slower and this is done for every block of every forecast. */
export function copyOf(block: Block): Block {
  const { piece, unit, sign, can, size, at, moved, front, strength, fitness, obeys, ready, holds, guard, foes } = block;
  const { site, there, claim, urgency, started, care } = block;
  // prettier-ignore
  return { piece, unit, sign, can, size, at, moved, front, strength, fitness, obeys, ready, holds, guard, foes, site, there, claim, urgency, started, care };
}

export const modelsOf = ({ size, strength }: Pick<Block, 'size' | 'strength'>): number =>
  Math.ceil(size * strength - 0.01);

/** How hard it hits, against when it was fresh. A lone model hits as hard until it falls. */
export const vigourOf = ({ size, strength, fitness }: Block): number =>
  (size > 1 ? strength : 1) * (fitness < HELPLESS ? 0.1 : 0.8 + 0.2 * fitness);

/** A unit that is less fit than this spends its activation recovering. */
export const HELPLESS = 0.3;

/** What is left of a unit's worth, where being shaken counts for less than being dead. */
export const shareOf = ({ strength, fitness, obeys }: Pick<Block, 'strength' | 'fitness' | 'obeys'>): number =>
  strength * (1 - WEIGHTS.shaken * (1 - fitness) - WEIGHTS.unruly * (1 - obeys));

/** A block with less than this left is gone. */
export const LAST = 0.04;

export function hurt(block: Block, loss: number, shock: number, obeys: number): void {
  block.obeys *= obeys;
  block.strength = loss > 0 && loss + LAST >= block.strength ? 0 : block.strength - loss;
  block.fitness = Math.max(0, block.fitness - shock);
  if (block.fitness < HELPLESS) block.holds = false;
}
