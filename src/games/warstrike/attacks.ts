import { countOfDice, needs } from '../../dice/describe.ts';
import { meanSuccesses } from '../../dice/pool.ts';
import { type Effect, type Faces, needsNoRoll, readings, type Stage, succeeds, sumOf } from '../../dice/stage.ts';
import { InputError } from '../../engine/errors.ts';
import type { Profile, Weapon } from '../../engine/muster.ts';
import type { Roller } from '../../engine/referee.ts';
import { type TraitEffect, traitEffects, Traits } from '../../engine/traits.ts';
import { needed } from './chart.ts';
import type { Keys, Options } from './fields.ts';
import type { Occasion } from './traits.ts';

/** The models of one unit that differ in nothing but their weapons. */
export interface Kind {
  readonly profile: Profile<Keys>;
  readonly unit: Roller & { readonly index: number };
}

/** WS-HTH-7: a model with no melee weapon still swings. */
export const BARE_HANDS: Weapon<Keys> = {
  name: 'bare hands',
  range: 'melee',
  'min-range': 0,
  hands: 1,
  shots: 1,
  penetration: 0,
  firepower: undefined,
  traits: new Traits([]),
};

/** A die that needs `target` or more, as a pool's only stage. */
export const die = (
  name: string,
  label: string,
  rule: string,
  target: number,
  effects: readonly Effect[] = [],
): Dice => [{ name, label, rule, sides: 6, target, effects }];

export type Dice = readonly [Stage];

const LONG_SHOT: Effect = { source: '6+6', rule: 'WS-HTH-3', succeeds: [6] };
const CHINK: Effect = { source: '1+1', rule: 'WS-HTH-4', fails: [1] };
const CHART: Effect = { source: 'the chart', rule: 'WS-TEST-1' };

const also = ([stage]: Dice, effect: Effect): Dice => [{ ...stage, effects: [...stage.effects, effect] }];
const isPossible = ([stage]: Dice) => needsNoRoll(stage) || readings(stage).some(({ success }) => success);
const countsOnceARoll = ({ dice, ignore, automatic }: TraitEffect) => (dice ?? ignore ?? automatic ?? 'all') !== 'all';
const chanceOf = (stages: Dice) => meanSuccesses({ dice: 1, stages });

export interface ToHit {
  readonly dice: Dice;
  /** If not, only a 6+6 hits. */
  readonly possible: boolean;
  /** The faces that a trait lets pass the save outright. */
  readonly piercing: Faces;
}

export interface ToKill {
  /** Left out where a save is impossible. */
  readonly save: Dice | undefined;
  /** Whether only a 1+1 fails it. */
  readonly certain: boolean;
  readonly toughness: number;
  readonly survive: Dice;
}

/** The dice for one weapon against one kind of model. Each is made when first needed, as are the stats behind it. */
export class Attack {
  readonly #arm: Arm;
  readonly #target: Kind;
  readonly #occasion: Occasion;
  #toHit: ToHit | undefined;
  #toKill: ToKill | undefined;
  #saveEffects: Effect[] | undefined;
  #deadliness: number | undefined;

  constructor(arm: Arm, target: Kind, occasion: Occasion) {
    [this.#arm, this.#target, this.#occasion] = [arm, target, occasion];
  }

  #effects(roll: string, by: 'attacker' | 'defender'): Effect[] {
    const attacker = [this.#arm.kind.profile.traits, this.#arm.weapon.traits];
    const defender = [this.#target.profile.traits];
    const [own, enemy] = by === 'attacker' ? [attacker, defender] : [defender, attacker];
    return traitEffects(roll, { own, enemy, circumstances: this.#occasion });
  }

  get saveEffects(): Effect[] {
    return (this.#saveEffects ??= [CHART, ...this.#effects('save', 'defender')]);
  }

  get toHit(): ToHit {
    return (this.#toHit ??= this.#makeToHit());
  }

  get toKill(): ToKill {
    return (this.#toKill ??= this.#makeToKill());
  }

  #makeToHit(): ToHit {
    const { kind, options, isGun } = this.#arm;
    const [own, enemy] = [kind.profile, this.#target.profile];
    const effects = [CHART, ...this.#effects(isGun ? 'shot' : 'swing', 'attacker')];
    const automatic = effects.some((effect) => effect.automatic === 'all');
    const target = automatic
      ? 1
      : isGun
        ? // WS-SHT-4: Ballistic Skill against unmodified Evasion.
          needed(options.chart, own.need('ballistic-skill'), enemy.need('evasion'))
        : // WS-HTH-1: Weapon Skill against Weapon Skill.
          needed(options.chart, own.need('weapon-skill'), enemy.need('weapon-skill'));
    const dice = die(isGun ? 'shot' : 'swing', 'to hit', isGun ? 'WS-SHT-4' : 'WS-HTH-1', target, effects);
    const piercing = effects.flatMap(({ outright }) => outright ?? []);
    const possible = isPossible(dice);
    return { dice: possible ? dice : also(dice, LONG_SHOT), possible, piercing };
  }

  #makeToKill(): ToKill {
    const { kind, weapon, options, isGun } = this.#arm;
    const { profile } = this.#target;
    // WS-HTH-4: Armour against Penetration.
    const target = needed(options.chart, profile.need('armour'), weapon.penetration);
    const save = die('save', 'to save', 'WS-HTH-4', target, this.saveEffects);
    const certain = succeeds(save[0], 1);
    // WS-HTH-5: it dies if every die shows the Strength or Firepower or less, so any die above that saves it.
    const power = isGun ? weapon.firepower : kind.profile.need('strength');
    if (power === undefined) {
      const path = ['units', kind.unit.index, 'weapons'];
      throw new InputError([{ path, message: `${weapon.name} needs a "firepower" for this` }]);
    }
    const label = `of Toughness against ${isGun ? 'Firepower' : 'Strength'} ${power}`;
    return {
      save: !isPossible(save) && sumOf(save[0], 'automatic') === 0 ? undefined : certain ? also(save, CHINK) : save,
      certain,
      toughness: profile.need('toughness'),
      survive: die('toughness', label, 'WS-HTH-5', power + 1, this.#effects('toughness', 'defender')),
    };
  }

  /** What a hit goes on to face, in words. */
  describe(): string {
    const { save, certain, toughness, survive } = this.toKill;
    const saving = !save ? 'allows no save' : certain ? 'is saved on all but a 1+1' : `is saved on ${needs(save[0])}`;
    const living = `${countOfDice(toughness)} of Toughness, where any one needs ${needs(survive[0])}`;
    return `A hit with ${this.#arm.weapon.name} on ${this.#target.profile.name} ${saving}; then ${living}`;
  }

  /** About how many it kills in a round of combat. Only policies use it. */
  get deadliness(): number {
    if (this.#deadliness !== undefined) return this.#deadliness;
    const { toHit, toKill } = this;
    const dice = this.#arm.isGun ? 1 : this.#arm.kind.profile.need('attacks');
    let kills = (dice * chanceOf(toHit.dice)) / (toHit.possible ? 1 : 6);
    if (toKill.save) kills *= (1 - chanceOf(toKill.save)) / (toKill.certain ? 6 : 1);
    for (let each = 0; each < toKill.toughness; each++) kills *= 1 - chanceOf(toKill.survive);
    return (this.#deadliness = kills);
  }
}

/** A weapon in the hands of one kind of model. */
export class Arm {
  readonly kind: Kind;
  readonly weapon: Weapon<Keys>;
  readonly options: Options;
  readonly isGun: boolean;
  readonly range: number;
  readonly #attacks = new Map<Kind, Map<Occasion, Attack>>();

  constructor(kind: Kind, weapon: Weapon<Keys>, options: Options) {
    [this.kind, this.weapon, this.options] = [kind, weapon, options];
    this.isGun = weapon.range !== 'melee';
    this.range = weapon.range === 'melee' ? 0 : weapon.range;
  }

  /** Whether these make one roll, though the models differ: they attack alike, and a trait counts once for the roll. */
  mustRollWith(target: Kind, other: { readonly arm: Arm; readonly target: Kind }): boolean {
    if (this.weapon !== other.arm.weapon || target.unit !== other.target.unit) return false;
    const effects = ({ profile }: Kind) => profile.traits.all.filter(({ is }) => is.effects?.length);
    const alike = (a: Kind, b: Kind, stats: readonly (keyof Keys['stats'])[]) =>
      stats.every((stat) => a.profile.stats[stat] === b.profile.stats[stat]) &&
      JSON.stringify(effects(a)) === JSON.stringify(effects(b));
    const traits = [...effects(this.kind), ...effects(target), ...this.weapon.traits.all];
    return (
      traits.some(({ is }) => is.effects?.some(countsOnceARoll)) &&
      alike(this.kind, other.arm.kind, this.isGun ? ['ballistic-skill'] : ['weapon-skill', 'strength']) &&
      alike(target, other.target, [this.isGun ? 'evasion' : 'weapon-skill'])
    );
  }

  against(target: Kind, occasion: Occasion): Attack {
    let known = this.#attacks.get(target);
    if (!known) this.#attacks.set(target, (known = new Map()));
    let attack = known.get(occasion);
    if (!attack) known.set(occasion, (attack = new Attack(this, target, occasion)));
    return attack;
  }
}
