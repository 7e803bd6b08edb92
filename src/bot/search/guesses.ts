import type { Idea } from '../../engine/ruleset.ts';
import { centroid, heading, minus, plus, type Point } from '../../space/point.ts';
import type { GameFacts, Piece } from '../evaluation/game-facts.ts';
import type { Attack } from '../forecast/attacks.ts';
import { type Block, copyOf } from '../forecast/blocks.ts';
import { chanceOf, gainOf } from '../forecast/fights.ts';
import { type Intent, Intents, threatOf } from '../forecast/intents.ts';
import type { Sketch } from '../forecast/sketch.ts';
import { WEIGHTS } from '../weights.ts';

/** An idea, with a guess at what it gains over doing nothing that takes no pathfinding and no dice. */
export interface Guess {
  readonly idea: Idea;
  /** The whole activation that it would begin. */
  readonly intent: Intent;
  readonly value: number;
  /** Whether it is neither a move nor a threat, so that only the rules can say what it does. */
  readonly unknown: boolean;
}

/** Where an idea would leave a unit's models, if it says. */
export function placesAfter({ standing: { at }, middle }: Piece, { answer, to }: Idea): Point[] | undefined {
  if (answer.paths?.length === at.length)
    return answer.paths.map((path, model) => (path.length > 0 ? [path.at(-1)![0], path.at(-1)![1]] : at[model]!));
  return to && at.map((spot) => plus(spot, minus(to, middle)));
}

/** What the enemy is placed to do to a block that has acted, and what it is placed to do next turn. */
export function threatsAt(sketch: Sketch, block: Block): { danger: number; menace: number } {
  const later = Number(sketch.stakes.turnsLeft > 0);
  let [worst, all, menace] = [0, 0, 0];
  for (const enemy of sketch.enemiesOf(block)) {
    const gap = sketch.gap(block, enemy);
    if (later)
      menace = Math.max(
        menace,
        threatOf(sketch, block, enemy, false),
        (0.01 * sketch.priceOf(enemy)) / (1 + gap / block.can.pace),
      );
    if (sketch.isEngaged(enemy) && !enemy.foes.includes(block.unit)) continue;
    const threat = (enemy.ready ? 1 : 0.6 * later) * threatOf(sketch, enemy, block, true);
    [worst, all] = [Math.max(worst, threat), all + threat];
  }
  return { danger: worst + WEIGHTS.lesserThreats * (all - worst), menace };
}

function exposureOf(sketch: Sketch, block: Block): number {
  const { danger, menace } = threatsAt(sketch, block);
  return WEIGHTS.menace * menace - WEIGHTS.danger * danger;
}

/** What a block's place is worth, once it has acted. */
export const placeOf = (sketch: Sketch, block: Block): number =>
  block.strength > 0 ? (block.holds ? new Intents(sketch, block).placeAt(block.at) : 0) + exposureOf(sketch, block) : 0;

/** Guesses for the ideas of one unit. `fresh` says that it may yet follow one action with another. */
export class Guesser<World> {
  readonly #facts: GameFacts<World>;
  readonly #sketch: Sketch;
  readonly #block: Block;
  readonly #fresh: boolean;
  readonly #idle: number;
  /** A little of what the unit could gain, for an action that may only begin its activation. */
  readonly #promise: number;

  constructor(facts: GameFacts<World>, sketch: Sketch, unit: number, fresh: boolean) {
    [this.#facts, this.#sketch, this.#fresh] = [facts, sketch, fresh];
    const block = (this.#block = copyOf(sketch.blocks[unit]!));
    [block.ready, block.guard] = [false, block.can.spent];
    const intents = new Intents(sketch, block);
    const here = intents.placeAt(block.at);
    this.#idle = here + exposureOf(sketch, block);
    this.#promise = fresh ? 0.02 * (intents.best().gain - here) : 0;
  }

  #moved(idea: Idea): Block {
    const places = placesAfter(this.#block.piece, idea);
    const [block, to] = [copyOf(this.#block), places && centroid(places)];
    if (to && this.#facts.apart(to, block.at) > 0.05) this.#sketch.move(block, to);
    if (idea.answer.facing !== undefined && this.#block.front) block.front = heading(idea.answer.facing);
    return block;
  }

  guess(idea: Idea): Guess {
    const [sketch, there, { answer }] = [this.#sketch, this.#moved(idea), idea];
    const [intents, step] = [new Intents(sketch, there), this.#facts.apart(there.at, this.#block.at)];
    const named = sketch.blocks[this.#facts.placeOf(answer.target) ?? -1];
    const enemy = named && named.sign !== there.sign ? named : undefined;
    const made = (attacks: readonly Attack[]) =>
      attacks
        .filter(({ by }) => by.includes(answer.do))
        .map((attack) => (this.#fresh ? attack : { ...attack, times: 1 }));
    const [shots, blows] = [made(there.can.shots), made(there.can.blows)];
    let intent: Intent;
    if (enemy && shots.length > 0) intent = intents.via(there.at, step, shots, enemy.unit);
    else if (enemy) intent = this.#closing(intents, there, enemy, blows, step);
    // An action that could itself have had a shot with it, and has none, will be followed by none.
    else intent = intents.via(there.at, step, this.#fresh && step > 0 && shots.length === 0 ? there.can.shots : []);
    const unknown = step === 0 && !intent.attack;
    // Something that is neither a move nor an attack may well be what a shaken unit needs.
    const mending = unknown ? 0.3 * (1 - there.fitness) * there.strength * sketch.priceOf(there) + this.#promise : 0;
    return { idea, intent, unknown, value: intent.gain + exposureOf(sketch, there) + mending - this.#idle };
  }

  /** An action against an enemy that is no threat itself may lead to the one that needs least ground. */
  #closing(intents: Intents, there: Block, enemy: Block, made: readonly Attack[], step: number): Intent {
    const [sketch, from] = [this.#sketch, this.#block];
    const [stay, gap] = [intents.via(there.at, step, []), sketch.gap(from, enemy)];
    const [attack] = (
      made.length > 0 ? made : there.can.blows.toSorted((a, b) => a.moves - b.moves).slice(0, 1)
    ).filter(
      ({ reach, pending }) =>
        !pending && (made.length > 0 || (step === 0 ? from.foes.includes(enemy.unit) : gap <= reach + 0.5)),
    );
    if (!attack) return stay;
    const chance = chanceOf(sketch, from, enemy, attack, gap, false);
    return {
      ...stay,
      attack,
      target: enemy.unit,
      chance,
      gain: stay.gain + chance * gainOf(sketch, there, enemy, attack),
    };
  }
}
