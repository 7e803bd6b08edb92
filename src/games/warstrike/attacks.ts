import {
  type Effect,
  InputError,
  oncePer,
  readFace,
  type Stage,
  type TraitEffect,
  traitEffects,
  type Weapon,
} from '../../toolkit.ts';
import type { Model } from './cards.ts';
import { needed } from './chart.ts';
import type { Keys } from './fields.ts';
import type { Occasion } from './traits.ts';

/** WS-HTH-7: a model with no melee weapon still swings. */
export const BARE_HANDS = {
  name: 'bare hands',
  range: 'melee',
  'min-range': 0,
  hands: 1,
  shots: 1,
  penetration: 0,
} as const;
export type Held = Omit<Weapon<Keys>, 'traits' | 'firepower'> & Partial<Weapon<Keys>>;

type Die = readonly [Stage];

/** A die that needs `target` or more, as a pool's only stage. */
export function die(name: string, label: string, rule: string, target: number, effects: readonly Effect[] = []): Die {
  return [{ name, label, rule, sides: 6, target, effects }];
}

const CHART: Effect = { source: 'the chart', rule: 'WS-TEST-1' };
const LONG_SHOT: Effect = { source: '6+6', rule: 'WS-HTH-3', succeeds: [6] };
const CHINK: Effect = { source: '1+1', rule: 'WS-HTH-4', fails: [1] };

const also = ([stage]: Die, effect: Effect): Die => [{ ...stage, effects: [...stage.effects, effect] }];
const isPossible = ([stage]: Die) => [1, 2, 3, 4, 5, 6].some((face) => readFace(stage, face).success);

function effectsOn(roll: string, { kind, weapon }: Arm, target: Model, circumstances: Occasion): Effect[] {
  const [ours, theirs] = [[kind.profile.traits, ...(weapon.traits ? [weapon.traits] : [])], [target.profile.traits]];
  const [own, enemy] = roll === 'save' || roll === 'toughness' ? [theirs, ours] : [ours, theirs];
  return traitEffects(roll, { own, enemy, circumstances });
}

/** WS-HTH-1: Weapon Skill against Weapon Skill. WS-SHT-4: Ballistic Skill against unmodified Evasion. */
const TO_HIT = {
  swing: { rule: 'WS-HTH-1', own: 'weapon-skill', opposing: 'weapon-skill' },
  shot: { rule: 'WS-SHT-4', own: 'ballistic-skill', opposing: 'evasion' },
} as const;

function toHit(arm: Arm, target: Model, occasion: Occasion) {
  const [roll, { profile, unit }] = [arm.isGun ? 'shot' : 'swing', arm.kind] as const;
  const [{ rule, own, opposing }, effects] = [TO_HIT[roll], [CHART, ...effectsOn(roll, arm, target, occasion)]];
  const isAutomatic = effects.some(({ automatic }) => automatic === 'all');
  const needs = isAutomatic ? 1 : needed(unit.options.chart, profile.need(own), target.profile.need(opposing));
  const dice = die(roll, 'to hit', rule, needs, effects);
  // WS-HTH-3: where the test is impossible, a 6+6 still hits. `piercing` faces are those that a trait lets pass the save.
  const [possible, piercing] = [isAutomatic || isPossible(dice), effects.flatMap(({ outright }) => outright ?? [])];
  return { dice: possible ? dice : also(dice, LONG_SHOT), possible, isAutomatic, piercing };
}

function toKill(arm: Arm, target: Model, occasion: Occasion) {
  const [{ kind, weapon, isGun }, { profile, unit }] = [arm, target];
  // WS-HTH-4: Armour against Penetration. An impossible save is no save, and a 1+1 fails a certain one.
  const saveEffects = [CHART, ...effectsOn('save', arm, target, occasion)];
  const needs = needed(unit.options.chart, profile.need('armour'), weapon.penetration);
  const dice = die('save', 'to save', 'WS-HTH-4', needs, saveEffects);
  const [certain, possible] = [
    readFace(dice[0], 1).success,
    isPossible(dice) || saveEffects.some(({ automatic }) => automatic),
  ];
  const save = !possible ? undefined : certain ? also(dice, CHINK) : dice;
  // WS-HTH-5: it dies if every die shows the Strength or Firepower or less, so any die above that saves it.
  const power = isGun ? weapon.firepower : kind.profile.need('strength');
  const path = ['units', kind.unit.index, 'weapons'];
  if (power === undefined) throw new InputError([{ path, message: `${weapon.name} needs a "firepower" for this` }]);
  const label = `of Toughness against ${isGun ? 'Firepower' : 'Strength'} ${power}`;
  const survive = die('toughness', label, 'WS-HTH-5', power + 1, effectsOn('toughness', arm, target, occasion));
  return { save, saveEffects, certain, toughness: profile.need('toughness'), survive };
}

/** The dice for one weapon against one kind of model. Each is made when first needed, as are the stats behind it. */
export class Attack {
  readonly #of: Parameters<typeof toHit>;
  #toHit: ReturnType<typeof toHit> | undefined;
  #toKill: ReturnType<typeof toKill> | undefined;

  constructor(...of: Parameters<typeof toHit>) {
    this.#of = of;
  }

  get toHit(): ReturnType<typeof toHit> {
    return (this.#toHit ??= toHit(...this.#of));
  }

  get toKill(): ReturnType<typeof toKill> {
    return (this.#toKill ??= toKill(...this.#of));
  }
}

const countsOnceARoll = ({ dice, ignore, automatic }: TraitEffect) => (dice ?? ignore ?? automatic ?? 'all') !== 'all';

/** A weapon in the hands of one kind of model. */
export class Arm {
  readonly kind: Model;
  readonly weapon: Held;
  readonly isGun: boolean;
  readonly range: number;
  readonly #attacks = oncePer((target: Model) => oncePer((occasion: Occasion) => new Attack(this, target, occasion)));

  constructor(kind: Model, weapon: Held) {
    [this.kind, this.weapon, this.isGun] = [kind, weapon, weapon.range !== 'melee'];
    this.range = weapon.range === 'melee' ? 0 : weapon.range;
  }

  against(target: Model, occasion: Occasion): Attack {
    return this.#attacks(target)(occasion);
  }

  /** Whether these make one roll, though the models differ: they attack alike, and a trait counts once for the roll. */
  mustRollWith(target: Model, other: { readonly arm: Arm; readonly target: Model }): boolean {
    if (this.weapon !== other.arm.weapon || target.unit !== other.target.unit) return false;
    const effects = ({ profile }: Model) => profile.traits.all.filter(({ is }) => is.effects?.length);
    const alike = (a: Model, b: Model, stats: readonly (keyof Keys['stats'])[]) =>
      stats.every((stat) => a.profile.stats[stat] === b.profile.stats[stat]) &&
      JSON.stringify(effects(a)) === JSON.stringify(effects(b));
    const traits = [...effects(this.kind), ...effects(target), ...(this.weapon.traits?.all ?? [])];
    return (
      traits.some(({ is }) => is.effects?.some(countsOnceARoll)) &&
      alike(this.kind, other.arm.kind, this.isGun ? ['ballistic-skill'] : ['weapon-skill', 'strength']) &&
      alike(target, other.target, [this.isGun ? 'evasion' : 'weapon-skill'])
    );
  }
}
