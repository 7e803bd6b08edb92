// A system's effects, with their phrases worked out, are those of any game's traits.
import { spendInForce } from '../dice/budget.ts';
import { changesOf, listFaces } from '../dice/describe.ts';
import { type DiceExpression, lowest, makeDice, parseDice } from '../dice/expression.ts';
import type { Effect, Faces } from '../dice/stage.ts';
import { InputError } from '../engine/errors.ts';
import { effectOf } from '../engine/trait-effects.ts';
import type { Trait, TraitEffect } from '../engine/traits.ts';
import type { Facts } from './facts.ts';
import { parseRange } from './language/phrases.ts';
import {
  AMOUNTS,
  type EffectText,
  FACE_LISTS,
  type FacesText,
  type Playable,
  type RollText,
} from './language/system.ts';

/** An effect that a success takes with it to a later roll. */
export interface Carried {
  readonly roll: string;
  readonly effect: Effect;
}

/** An effect on a roll, with what only a system makes of it. */
export interface Bend {
  readonly effect: Effect;
  readonly critical?: Faces;
  /** The best of so many throws stands; or, below 0, the worst. */
  readonly keep?: number;
  /** What becomes of a success that shows a face in the effect's `on`. */
  readonly skipTo?: string;
  readonly carried?: readonly Carried[];
  readonly inflicts?: DiceExpression;
}

/** An effect as it is written, with whose it is. */
interface Written {
  readonly trait: Trait;
  readonly data: EffectText;
  readonly holder: Facts;
}

const rollsOf = ({ attack, damage }: Playable) => [...attack.rolls, { roll: 'damage' }, ...damage['each-point']];

function facesOf(given: FacesText | undefined, { trait, holder }: Written, sides: number, critical: Faces) {
  if (typeof given !== 'string') return given;
  const range = parseRange(given);
  const bound = range && holder.number(range.value, { x: trait.value });
  const faces = Array.from({ length: bound === undefined ? 0 : sides }, (_, face) => face + 1);
  const found = range ? faces.filter((face) => (range.more ? face >= bound! : face <= bound!)) : critical;
  return found.length > 0 ? found : undefined;
}

/** A count of successes, as a plain effect has it. A number is raised to the `least`, which dice cannot be. */
function countOf(amount: DiceExpression, least: number, what: string): string {
  const [text, isLow] = [makeDice(amount), lowest(amount) < least];
  if (isLow && amount.handfuls.length === 0) return `${least}`;
  if (!isLow && parseDice(text)) return text;
  throw new InputError(`${what} comes to ${text}, which ${isLow ? `could be less than ${least}` : 'is too much'}`);
}

function plainly(written: Written, sides: number, critical: Faces): TraitEffect {
  const { trait, data, holder } = written;
  const [within, plain] = [{ x: trait.value }, {} as Record<string, unknown>];
  for (const key of [...AMOUNTS, 'automatic'] as const) {
    const amount = data[key] === 'all' ? 'all' : holder.number(data[key], within);
    // Only these two may take away.
    plain[key] = typeof amount === 'number' && key !== 'dice' && key !== 'modify' ? Math.max(0, amount) : amount;
  }
  for (const key of ['bonus', 'multiply'] as const) {
    const amount = holder.amount(data[key], within);
    plain[key] = amount && countOf(amount, key === 'multiply' && data.on ? 1 : 0, `the "${key}" of ${trait.is.name}`);
  }
  for (const key of FACE_LISTS) plain[key] = facesOf(data[key], written, sides, critical);
  const { reroll } = data;
  plain['reroll'] =
    reroll === 'failures' || reroll === 'successes' ? reroll : facesOf(reroll, written, sides, critical);
  return plain as unknown as TraitEffect;
}

/** A total's dice are not known here, so a range of its faces runs as far as any die's. */
const MOST_SIDES = 100;

function carriedBy(written: Written, from: string, source: string): Carried[] {
  const { system } = written.holder;
  const rolls: Pick<RollText, 'roll' | 'die'>[] = rollsOf(system);
  const later = rolls.slice(rolls.findIndex(({ roll }) => roll === from) + 1);
  const find = (name: string) => {
    const found = later.find(({ roll }) => roll === name);
    if (found) return found;
    throw new InputError(`${source} leads from the ${from} roll to a ${name} roll, but none comes after it`);
  };
  if (written.data['skip-to']) find(written.data['skip-to']);
  return (written.data.later ?? []).flatMap((data) =>
    data.roll!.map((roll) => {
      const sides = find(roll).die ?? (roll === 'damage' ? MOST_SIDES : system.die);
      return { roll, effect: effectOf(written.trait, plainly({ ...written, data }, sides, [])) };
    }),
  );
}

const EFFECT_WORK = 500;

function bendOf(written: Written, roll: string, sides: number, allCritical: Faces): Bend[] {
  const { trait, data, holder } = written;
  spendInForce(EFFECT_WORK);
  const plain = plainly(written, sides, allCritical);
  const critical = facesOf(data.critical, written, sides, []);
  const keep = data['best-of'] ?? -(data['worst-of'] ?? 0);
  const isIdle = Object.entries(plain).every(([key, value]) => value === undefined || (key === 'modify' && !value));
  if ((data.on && !plain.on) || (isIdle && !critical && !keep)) return [];
  const effect = effectOf(trait, critical ? { ...plain, succeeds: [...(plain.succeeds ?? []), ...critical] } : plain);
  const [skipTo, carried] = [data['skip-to'], carriedBy(written, roll, effect.source)];
  const inflicts = holder.amount(data.inflict, { x: trait.value });
  const onward = [
    ...(inflicts ? [`does ${makeDice(inflicts)} damage besides`] : []),
    ...(skipTo ? [`goes straight to ${skipTo}`] : []),
    ...carried.map((each) => `changes its ${each.roll} roll (${changesOf(each.effect) || 'the faces that succeed'})`),
  ];
  const says = [
    ...(critical && trait.is.name !== THE_GAME ? [`each ${listFaces(critical)} is critical`] : []),
    ...(keep ? [`the ${keep > 0 ? 'best' : 'worst'} of ${Math.abs(keep)}`] : []),
    ...onward.map((words) => `each ${listFaces(plain.on!)} ${words}`),
  ];
  return [
    {
      effect: says.length > 0 ? { ...effect, says: says.join(', ') } : effect,
      critical,
      keep,
      skipTo,
      carried,
      inflicts,
    },
  ];
}

/** The source of what a roll says of itself. */
export const THE_GAME = 'The game';

/** All that bends one side's roll: its own keys and effects, and both sides' traits. */
export function bendsOn(facts: Facts, roll: RollText, sides = MOST_SIDES): Bend[] {
  const { fails, succeeds, critical, cap, 'bonus-cap': bonusCap, effects = [] } = roll;
  const applies = ({ when = [], unless = [] }: EffectText) =>
    when.every((each) => facts.holds(each)) && !unless.some((each) => facts.holds(each));
  const natural =
    (fails ?? succeeds ?? critical ?? cap ?? bonusCap) === undefined
      ? []
      : [{ fails, succeeds, critical, cap, 'bonus-cap': bonusCap }];
  const own: EffectText[] = [...natural, ...effects.filter(applies)];
  const written: Written[] = [
    ...own.map((data) => {
      const is = { name: data.name ?? THE_GAME, rule: data.rule ?? roll.rule };
      return { trait: { is, value: undefined }, data, holder: facts };
    }),
    ...facts.borne((data) => data.roll!.includes(roll.roll)).map((each) => ({ ...each, holder: facts.holderOf(each) })),
  ];
  const criticals = new Set(written.flatMap((each) => facesOf(each.data.critical, each, sides, []) ?? []));
  const sorted = [...criticals].toSorted((a, b) => a - b);
  return written.flatMap((each) => bendOf(each, roll.roll, sides, sorted));
}

/** How many throws are made for each that stands, as `Bend` counts them. The best and the worst cancel out. */
export function keptBy(bends: readonly Bend[]): number {
  const keeps = bends.map(({ keep = 0 }) => keep);
  const [best, worst] = [Math.max(0, ...keeps), Math.min(0, ...keeps)];
  return best && worst ? 0 : best + worst;
}

/** The throw that stands, of as many as `keep` asks for. */
export function kept<Throw>(keep: number, make: () => Throw, worth: (thrown: Throw) => number): Throw {
  const throws = Array.from({ length: Math.abs(keep) || 1 }, make);
  return throws.reduce((best, each) => ((worth(each) - worth(best)) * keep > 0 ? each : best));
}
