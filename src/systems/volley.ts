// One kind of model's attacks with one weapon, worked out before any die is thrown.
import { dice, type DiceExpression } from '../dice/expression.ts';
import { bendsWholeRoll, netModifier, type Stage } from '../dice/stage.ts';
import type { Fight } from '../engine/scenario/scenario.ts';
import { bendsOn } from './bends.ts';
import { isIndependent, type Wound, woundOf } from './damage.ts';
import { Facts, type View } from './facts.ts';
import { type Lane, type Leg, legOf, type Missed, PLAIN } from './lanes.ts';
import { isByItself } from './rolls.ts';
import type { Card } from './units.ts';

export interface Match {
  readonly fight: Fight;
  readonly striker: View;
  /** Its model is the one that is next to fall. */
  readonly target: View;
}

/** Models that fall one after another, and meet a wound alike. */
export interface Layer {
  /** The rolls from the target's first onwards. */
  readonly legs: readonly Leg[];
  /** One for each lane that comes out of them. */
  readonly wounds: readonly Wound[];
  /** The points that the unit has lost once they are all gone. */
  readonly until: number;
}

const NO_DICE = dice(0);
const keyOf = (value: object) =>
  JSON.stringify(value, (key, each: unknown) =>
    key === 'by' || (key === 'on' && !Array.isArray(each)) ? undefined : each,
  );
const plainStage = ({ routes: [plain] }: Leg) => plain!.roll?.stage ?? [];

export class Volley {
  readonly by: Card;
  readonly on: Card;
  /** Of each model. */
  readonly attacks: DiceExpression;
  /** The rolls that all its dice make together. Where the target's models differ, the rest are in the `layers`. */
  readonly legs: readonly Leg[];
  readonly layers: readonly Layer[];
  /** The rolls in which its plain dice may grow in number. */
  readonly stages: readonly Stage[];
  /** Whether each die fares as it would by itself. */
  readonly independent: boolean;
  /** Whether an effect counts once for a whole roll. */
  readonly countsOnce: boolean;
  /** What traits do to its stats, in words, each with its rule. */
  readonly changes = new Map<string, string>();
  readonly missed: Missed[] = [];
  #key: string | undefined;

  constructor({ fight, striker, target }: Match) {
    [this.by, this.on] = [striker.card, target.card];
    const occasion = { fight, striker, changes: this.changes };
    const facts = new Facts(striker, target, occasion);
    const { attack, absent = [] } = facts.system;
    const saves = attack.rolls.findIndex(({ by }) => by === 'target');
    const first = this.#legs(facts, 0, saves < 0 ? attack.rolls.length : saves, [PLAIN]);
    const layers = this.#layers(facts, first);
    const [{ legs, ...only }] = layers as [Layer];
    [this.legs, this.layers] = layers.length > 1 ? [first, layers] : [[...first, ...legs], [{ ...only, legs: [] }]];
    const all = [...first, ...legs];
    this.stages = all.filter(({ stops }) => !stops).flatMap(plainStage);
    const everyLeg = [...first, ...layers.flatMap((layer) => layer.legs)];
    this.independent =
      everyLeg.every(({ routes, stops }) =>
        routes.every(({ roll }) => !roll || isByItself(roll, stops !== undefined)),
      ) && layers.every(({ wounds }) => wounds.every(isIndependent));
    this.countsOnce = everyLeg.some(({ routes }) => routes.some(({ roll }) => roll && bendsWholeRoll(roll.stage)));
    const needed = all
      .flatMap(plainStage)
      .map((stage) => [`${stage.name}-needs`, stage.target + (stage.under ? 1 : -1) * netModifier(stage)] as const);
    const counting = { ...striker, figures: { ...striker.figures, ...Object.fromEntries(needed) } };
    this.attacks = new Facts(counting, target, occasion).amount(attack.attacks) ?? NO_DICE;
    for (const { roll, by } of absent) {
      const roller = by === 'target' ? facts.turned : facts;
      const effects =
        roller.borne((data) => data.roll!.includes(roll)).length > 0 ? bendsOn(roller, { roll, rule: '' }) : [];
      this.missed.push({ by: roller.own.card, roll, effects: effects.map(({ effect }) => effect) });
    }
  }

  #legs(facts: Facts, from: number, to: number, entering: readonly Lane[]): Leg[] {
    const legs: Leg[] = [];
    for (let place = from; place < to; place++)
      legs.push(legOf(facts, place, legs.at(-1)?.lanes ?? entering, this.missed));
    return legs;
  }

  /** The target's models from the one that is next to fall, as this attack finds them. */
  #layers({ own, enemy, occasion, system }: Facts, first: readonly Leg[]): Layer[] {
    const [{ on }, entering] = [this, first.at(-1)?.lanes ?? [PLAIN]];
    const layers: Layer[] = [];
    for (let place = on.falling.indexOf(enemy.model); place < on.falling.length; place++) {
      const model = on.falling[place]!;
      if (on.falling[place + 1]?.isLike(model)) continue;
      const facts = new Facts(own, { ...enemy, model }, occasion);
      const legs = this.#legs(facts, first.length, system.attack.rolls.length, entering);
      const damage = facts.amount(system.attack.damage) ?? NO_DICE;
      const wounds = (legs.at(-1)?.lanes ?? entering).map((lane) => woundOf(facts, damage, this.missed, lane));
      const before = layers.at(-1);
      if (before && keyOf([before.legs, before.wounds]) === keyOf([legs, wounds])) layers.pop();
      layers.push({ legs, wounds, until: on.pointsFor(place + 1) });
    }
    return layers;
  }

  /** The same for any other whose dice fare the same. */
  get key(): string {
    return (this.#key ??= keyOf([this.legs, this.layers]));
  }
}

export const volleyOf = (match: Match): Volley => new Volley(match);
