import type { TraitText } from '../../engine/scenario/scenario.ts';
import { traitName } from '../../engine/traits.ts';
import { plainKey, quoted } from '../../engine/wording.ts';
import { isBlank } from './cells.ts';
import { ruleKey } from './library.ts';
import { type ImportedWeapon, keyIn, namedRule, type Reading, traitsWritten, valuesOf } from './profiles.ts';
import type { Profile, Selection } from './selection.ts';

/** One model, while its unit is being put together. */
export interface Figure {
  name: string;
  readonly base: string | undefined;
  stats: Readonly<Record<string, unknown>>;
  weapons: readonly ImportedWeapon[];
  traits: readonly TraitText[];
  /** The selection that it is one of. */
  readonly entry: Selection;
  /** The weapons that were picked for it alone, before those of its unit. */
  own: readonly ImportedWeapon[];
  /** It has a profile of its own within a larger unit, so what the unit picks is not for it. */
  attached: boolean;
  /** An upgrade has singled it out, so the next goes to another. */
  upgraded: boolean;
}

/** A model as its profile has it, with nothing picked yet. */
export function figureFrom(profile: Profile, selection: Selection, reading: Reading): Figure {
  const { dialect, ruleset, note } = reading;
  const { place } = profile.tag;
  const [named, listed] = [selection.name, profile.name].map((name) => dialect.named?.(name) ?? { name });
  const cell = profile.cells.find(([heading, value]) => plainKey(heading) === 'base' && !isBlank(value))?.[1];
  const written = cell ?? named!.base ?? listed!.base;
  const { base, note: assumed } = (written && dialect.base?.(written)) || { base: written, note: undefined };
  if (assumed) note(assumed, place);
  return {
    name: named!.name,
    base,
    stats: valuesOf(profile, ruleset.fields.stats, reading),
    weapons: [],
    entry: selection,
    own: [],
    traits: [
      ...dialect.classes.filter((name) => plainKey(name) === plainKey(profile.type)),
      ...traitsWritten(profile).flatMap((name) => namedRule(name, selection, place, reading)),
    ],
    attached: false,
    upgraded: false,
  };
}

/** Applies a profile of changes, such as Speed "+2 (max 8)" and Rules "+Cavalry, -Fly". */
export function adjust(figure: Figure, profile: Profile, selection: Selection, reading: Reading): void {
  const [{ stats }, { place }] = [reading.ruleset.fields, profile.tag];
  for (const [heading, value] of profile.cells) {
    const key = keyIn(stats, heading, reading);
    if (!key || isBlank(value)) continue;
    const [, by, most = Infinity] = /^([+-]\d+)(?: ?\(max\.? (\d+)\))?$/i.exec(value) ?? [];
    const had = figure.stats[key];
    // "+1" to a target could make it better or worse.
    if (by && typeof had === 'number' && stats[key]!.kind !== 'target')
      figure.stats = { ...figure.stats, [key]: Math.min(had + Number(by), Math.max(had, Number(most))) };
    else {
      const change = `${profile.name}: ${heading} ${value}`;
      reading.note(`${quoted(change)} is kept but not applied, as it is not a plain change to a number`, place);
      figure.traits = [...figure.traits, change];
    }
  }
  for (const change of traitsWritten(profile)) {
    const name = change.replace(/^[+-] ?/, '');
    figure.traits = change.startsWith('-')
      ? figure.traits.filter((trait) => ruleKey(traitName(trait)) !== ruleKey(name))
      : [...figure.traits, ...namedRule(name, selection, place, reading)];
  }
}

const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** Models as a scenario's unit: the most numerous kind stands for it, and the others are its members. */
export function unitOf(figures: readonly Figure[], { rules }: Reading): Record<string, unknown> {
  const kinds = new Map<string, Figure & { count: number }>();
  const names = (traits: readonly TraitText[]) => traits.map(traitName);
  for (const figure of figures) {
    const { base, stats, weapons, traits } = figure;
    const key = JSON.stringify([
      base,
      stats,
      weapons.map((each) => ({ ...each, traits: names(each.traits) })),
      names(traits),
    ]);
    const kind = kinds.get(key) ?? kinds.set(key, { ...figure, count: 0 }).get(key)!;
    kind.count++;
  }
  const all = [...kinds.values()].map((kind) => ({
    ...kind,
    traits: rules.merged(kind.traits),
    weapons: kind.weapons.map((weapon) => ({ ...weapon, traits: rules.merged(weapon.traits) })),
  }));
  const own = all.some(({ attached }) => !attached) ? all.filter(({ attached }) => !attached) : all;
  const usual = own.reduce((most, kind) =>
    kind.count > most.count || (kind.count === most.count && most.upgraded) ? kind : most,
  );
  // A member has all its unit's traits and stats, so the unit can have only those that every model has.
  const traits = usual.traits.filter((trait) => all.every((kind) => kind.traits.some((each) => same(each, trait))));
  const stats = Object.fromEntries(
    Object.entries(usual.stats).filter(([key]) => all.every((kind) => key in kind.stats)),
  );
  const isPlain = traits.length === usual.traits.length && same(stats, usual.stats);
  const members = all
    .filter((kind) => kind !== usual || !isPlain)
    .map((kind) => ({
      name: kind.name,
      count: kind.count,
      base: kind.base === usual.base ? undefined : (kind.base ?? '25mm'),
      stats: Object.fromEntries(Object.entries(kind.stats).filter(([key, value]) => !same(value, stats[key]))),
      weapons: same(kind.weapons, usual.weapons) ? undefined : kind.weapons,
      traits: kind.traits.filter((trait) => !traits.some((each) => same(each, trait))),
    }));
  return { models: figures.length, base: usual.base, stats, weapons: usual.weapons, traits, members };
}
