import { dealWeapons } from '../../engine/muster.ts';
import { slotBy } from '../../engine/scenario/fields.ts';
import type { GameFields, MemberText, TraitText, UnitText, WeaponText } from '../../engine/scenario/scenario.ts';
import { ALL_WEAPONS, type ChangeText, STANDARD, type UpgradeText } from '../../engine/scenario/upgrades.ts';
import { makeTrait, parseTrait, traitName } from '../../engine/traits.ts';
import { type Kind, unitKeysOf } from './kinds.ts';
import { isAmong } from './picks.ts';

/** One model, while its unit takes its upgrades. */
export interface Outfit extends Omit<Kind, 'count'> {
  /** The names that it answers to under `for`. */
  readonly is: readonly string[];
  /** The upgrades that went to it and not to all. */
  readonly taken: readonly UpgradeText[];
  /** Models with the same history are written as one kind. The rank and file have none. */
  readonly history: string;
}

/** A unit's models before any upgrade: its members, and then the rest. */
export function outfitsOf(unit: UnitText, fields: GameFields): Outfit[] {
  const members: (MemberText | undefined)[] = unit.members.flatMap((member) => Array(member.count).fill(member));
  while (members.length < unit.models) members.push(undefined);
  // Where every model is a member, the commonest is the standard one.
  const standard = members.at(-1) && unit.members.toSorted((a, b) => b.count - a.count)[0];
  const armsOf = (member: MemberText | undefined) => member?.weapons ?? unit.weapons;
  const dealt = new Map(
    Array.from(new Set(members.map(armsOf)), (arms) => {
      const carriers = members.filter((member) => armsOf(member) === arms).length;
      return [arms, dealWeapons(arms, carriers, slotBy(fields.weapon)).reverse()];
    }),
  );
  return members.map((member) => ({
    name: member?.name ?? unit.name,
    is: [...(member ? [member.name] : []), ...(member === standard ? [STANDARD] : [])],
    taken: [],
    history: member ? String(unit.members.indexOf(member)) : '',
    base: member?.base ?? unit.base,
    stats: { ...unit.stats, ...member?.stats },
    weapons: (dealt.get(armsOf(member))!.pop() ?? []).map((index) => armsOf(member)[index]!),
    traits: [...unit.traits, ...(member?.traits ?? [])],
  }));
}

const partsOf = (trait: TraitText) => parseTrait(traitName(trait));
const isCalled = (trait: TraitText, name: string) => isAmong(name, [traitName(trait), partsOf(trait).name]);

/** The first thing to be replaced that a model does not have. */
export const lackOf = ({ weapons, traits }: Outfit, { replaces = [] }: ChangeText): string | undefined =>
  replaces.find(
    (name) =>
      !isAmong(name, [ALL_WEAPONS, ...weapons.map((weapon) => weapon.name)]) &&
      !traits.some((trait) => isCalled(trait, name)),
  );

/** A figure such as "+1" adds to the trait's own, and of two plain figures the higher stands. */
function withTrait(traits: readonly TraitText[], trait: TraitText): readonly TraitText[] {
  const { name, value } = partsOf(trait);
  const at = traits.findIndex((each) => isAmong(name, [partsOf(each).name]));
  const had = at < 0 ? undefined : partsOf(traits[at]!).value;
  const figure = value?.startsWith('+') ? Number(had ?? 0) + Number(value) : Math.max(Number(had), Number(value));
  if (Number.isNaN(figure)) return at >= 0 && had === value ? traits : [...traits, trait];
  const written = makeTrait({ name, value: String(figure) });
  const gained = typeof trait === 'string' ? written : { ...trait, name: written };
  return at < 0 ? [...traits, gained] : traits.with(at, gained);
}

/** A model with a change made, as the `nth` of those that it is made to. */
export function changed(outfit: Outfit, change: ChangeText, nth: number): Outfit {
  const { replaces = [], base = outfit.base, stats, weapons = [], traits = [] } = change;
  let kept = isAmong(ALL_WEAPONS, replaces) ? [] : outfit.weapons;
  for (const name of replaces) {
    const at = kept.findIndex((weapon) => isAmong(name, [weapon.name]));
    kept = kept.filter((weapon, index) => index !== at && !isAmong(name, [weapon['mode-of'] ?? '']));
  }
  const gained = weapons.filter(
    (weapon) => nth < (weapon.count ?? weapons.find(({ name }) => name === weapon['mode-of'])?.count ?? Infinity),
  );
  const left = outfit.traits.filter((trait) => !replaces.some((name) => isCalled(trait, name)));
  return {
    ...outfit,
    base,
    stats: { ...outfit.stats, ...stats },
    weapons: [...kept, ...gained],
    traits: traits.reduce(withTrait, left),
  };
}

/** The weapons of some models, each with how many have it. */
function armsOf(outfits: readonly Outfit[]): WeaponText[] {
  const carried = outfits.flatMap(({ weapons }) => weapons);
  const all = [...new Set(carried)];
  return all.flatMap((weapon, index) => {
    const { count: _count, 'mode-of': first, ...rest } = weapon;
    const isMode = all.slice(0, index).some(({ name }) => name === first);
    const [plain, times] = [
      { ...rest, ...(isMode && { 'mode-of': first }) },
      carried.filter((each) => each === weapon),
    ];
    const [each, over] = [Math.floor(times.length / outfits.length), times.length % outfits.length];
    return [...Array(each).fill(plain), ...(over > 0 ? [{ ...plain, count: over }] : [])] as WeaponText[];
  });
}

/** Models as the keys of their unit, with the rank and file last. */
export function keysOf(outfits: readonly Outfit[]) {
  const histories = [...new Set(outfits.map(({ history }) => history))].sort((a, b) => Number(!a) - Number(!b));
  const kinds = histories.map((history): Kind => {
    const alike = outfits.filter((outfit) => outfit.history === history);
    return { ...alike[0]!, count: alike.length, weapons: armsOf(alike) };
  });
  return unitKeysOf(
    kinds,
    kinds[histories.indexOf('')] ?? kinds.findLast((kind) => kinds.every(({ count }) => count <= kind.count))!,
  );
}
