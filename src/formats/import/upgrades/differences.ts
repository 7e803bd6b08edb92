// What an upgrade does is found by putting its unit together with it and without it.
import { same } from '../../../engine/same.ts';
import type { TraitText } from '../../../engine/scenario/scenario.ts';
import { ALL_WEAPONS, type ChangeText } from '../../../engine/scenario/upgrades.ts';
import { parseTrait, traitName } from '../../../engine/traits.ts';
import { type Figure, kindKey } from '../figures.ts';
import type { SpecialRules } from '../special-rules.ts';

/** The items of one list that the other does not match, one for one. */
function beyond<Item>(items: readonly Item[], others: readonly Item[], key: (item: Item) => string): Item[] {
  const left = new Map<string, number>();
  for (const each of others.map(key)) left.set(each, (left.get(each) ?? 0) + 1);
  return items.filter((item) => {
    const [each, count] = [key(item), left.get(key(item)) ?? 0];
    left.set(each, count - 1);
    return count <= 0;
  });
}

const bareName = (trait: TraitText) => parseTrait(traitName(trait)).name;
const figureOf = (trait: TraitText) => Number(parseTrait(traitName(trait)).value);
/** A figure such as "+1" is left for the unit to add to its own. */
const isMore = (trait: TraitText) => parseTrait(traitName(trait)).value?.startsWith('+');

function withoutRepeats(figure: Figure): Figure {
  const names = figure.traits.map(traitName);
  return { ...figure, traits: figure.traits.filter((trait, at) => isMore(trait) || names.indexOf(names[at]!) === at) };
}

/** The same for two things that differ only in the order and the wording of their special rules. */
export const gistOf = (value: unknown): string =>
  JSON.stringify(value, (key, each: unknown) =>
    key === 'traits' ? (each as TraitText[]).map(traitName).sort() : each,
  );

function withoutEmpties(change: ChangeText): ChangeText {
  const says = (value: unknown) => value !== undefined && (typeof value !== 'object' || Object.keys(value!).length > 0);
  return Object.fromEntries(Object.entries(change).filter(([, value]) => says(value)));
}

/** What turns one model into another. */
function changeOf(before: Figure, after: Figure, how: Pick<Comparing, 'rules'> & Partial<Comparing>): ChangeText {
  const [from, to, { rules, losesAll, isRepeated }] = [withoutRepeats(before), withoutRepeats(after), how];
  const lostWeapons = losesAll ? [ALL_WEAPONS] : beyond(from.weapons, to.weapons, gistOf).map(({ name }) => name);
  const dropped = beyond(from.traits, to.traits, traitName);
  // What may be taken again raises a figure again.
  const raised = (trait: TraitText) => {
    const by = figureOf(trait) - figureOf(dropped.find((each) => bareName(each) === bareName(trait)) ?? '');
    return isRepeated && by > 0 ? `${bareName(trait)} (+${by})` : undefined;
  };
  const raises = to.traits.flatMap((trait) => raised(trait) ?? []);
  const lost = new Set(dropped.map(bareName).filter((name) => !raises.map(bareName).includes(name)));
  const isLost = (trait: TraitText) => lost.has(bareName(trait));
  const gained = beyond(to.traits, from.traits, traitName).filter((trait) => !isLost(trait) && !raised(trait));
  const weapons = losesAll ? to.weapons : beyond(to.weapons, from.weapons, gistOf);
  return withoutEmpties({
    replaces: [...lostWeapons, ...[...lost].filter((name) => !lostWeapons.includes(name))],
    base: to.base === from.base ? undefined : (to.base ?? '25mm'),
    stats: Object.fromEntries(Object.entries(to.stats).filter(([key, value]) => !same(value, from.stats[key]))),
    weapons: weapons.map((weapon) => ({ ...weapon, traits: rules.merged(weapon.traits) })),
    traits: [
      ...rules.merged([...to.traits.filter(isLost), ...gained.filter((trait) => !isMore(trait))]),
      ...gained.filter(isMore),
      ...raises,
    ],
  });
}

/** Changes, each once with how many models it is made to; those that give most come first. */
function tallied(changes: readonly ChangeText[], key: 'count' | 'models', copies: number): ChangeText[] {
  const counts = new Map<string, { change: ChangeText; count: number }>();
  for (const change of changes) {
    const gist = gistOf(change);
    counts.set(gist, { change, count: (counts.get(gist)?.count ?? 0) + 1 });
  }
  return [...counts]
    .sort(([a], [b]) => b.length - a.length)
    .map(([, { change, count }]) => ({ [key]: Math.ceil(count / copies), ...change }));
}

/** What all of some changes do, and what each does besides. */
function factored(changes: readonly ChangeText[]): [common: ChangeText, rest: ChangeText[]] {
  const less = (change: ChangeText, other: ChangeText) =>
    withoutEmpties({
      replaces: beyond(change.replaces ?? [], other.replaces ?? [], String),
      base: change.base === other.base ? undefined : change.base,
      stats: same(change.stats, other.stats) ? undefined : change.stats,
      weapons: beyond(change.weapons ?? [], other.weapons ?? [], gistOf),
      traits: beyond(change.traits ?? [], other.traits ?? [], traitName),
    });
  const common = changes.reduce((shared, change) => less(shared, less(shared, change)));
  return [common, changes.map((change) => less(change, common)).filter((rest) => Object.keys(rest).length > 0)];
}

export interface Comparing {
  readonly rules: SpecialRules;
  /** The model that an added one is described from. */
  readonly standard: Figure;
  /** How many models picked it, as they are listed together. */
  readonly copies: number;
  /** It goes to so many models, even where those are all that the unit has. */
  readonly isCounted: boolean;
  /** It may be taken more than once. */
  readonly isRepeated: boolean;
  readonly losesAll: boolean;
}

export interface Difference {
  readonly changes: readonly ChangeText[];
  /** The models that it changed, as they were; and whether those that it adds are apart from the unit's own. */
  readonly changed: readonly Figure[];
  readonly attaches: boolean;
}

/** What a pick did to a unit's models; or nothing, if it took some away. */
export function differenceOf(
  before: readonly Figure[],
  after: readonly Figure[],
  how: Comparing,
): Difference | undefined {
  const { rules, standard, copies, isCounted } = how;
  const changed = beyond(before, after, kindKey);
  const isOld = ({ entry }: Figure) => Number(changed.some((each) => each.entry.tag === entry.tag));
  const made = beyond(after, before, kindKey).sort((a, b) => isOld(b) - isOld(a));
  if (made.length < changed.length) return undefined;
  const added = made.slice(changed.length);
  const each = changed.map((figure, index) => changeOf(figure, made[index]!, how));
  const isForAll = !isCounted && each.length > 0 && each.length >= before.filter(({ attached }) => !attached).length;
  const [common, rest] = isForAll ? factored(each) : [undefined, each];
  const changes = [
    ...tallied(
      added.map((figure) => changeOf(standard, figure, { rules })),
      'models',
      copies,
    ),
    ...(common ? [common] : []),
    ...tallied(rest, 'count', copies),
  ];
  return {
    changes: changes.length > 0 ? changes : [isCounted ? { count: 1 } : {}],
    changed,
    attaches: added.some(({ attached }) => attached),
  };
}
