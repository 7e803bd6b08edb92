import type { TraitText } from '../../engine/scenario/scenario.ts';
import { traitName } from '../../engine/traits.ts';
import { plainKey, quoted } from '../../engine/wording.ts';
import { unitKeysOf } from '../upgrades/kinds.ts';
import { isBlank } from './cells.ts';
import { ruleKey } from './library.ts';
import { type ImportedWeapon, keyIn, namedRule, type Reading, traitsWritten, valuesOf } from './profiles.ts';
import type { Profile, Selection } from './selection.ts';

/** One model, while its unit is being put together. */
export interface Figure {
  name: string;
  base: string | undefined;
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
  figure.base = reading.dialect.baseWith?.(profile) ?? figure.base;
  for (const change of traitsWritten(profile)) {
    const name = change.replace(/^[+-] ?/, '');
    figure.traits = change.startsWith('-')
      ? figure.traits.filter((trait) => ruleKey(traitName(trait)) !== ruleKey(name))
      : [...figure.traits, ...namedRule(name, selection, place, reading)];
  }
}

const names = (traits: readonly TraitText[]) => traits.map(traitName);

/** Models that are alike have the same key. */
export const kindKey = ({ base, stats, weapons, traits }: Figure): string =>
  JSON.stringify([base, stats, weapons.map((each) => ({ ...each, traits: names(each.traits) })), names(traits)]);

/** Each kind of model, and the most numerous of the unit's own, which stands for it. */
export function kindsOf(figures: readonly Figure[]) {
  const kinds = new Map<string, Figure & { count: number }>();
  for (const figure of figures) {
    const key = kindKey(figure);
    (kinds.get(key) ?? kinds.set(key, { ...figure, count: 0 }).get(key)!).count++;
  }
  const all = [...kinds.values()];
  const own = all.some(({ attached }) => !attached) ? all.filter(({ attached }) => !attached) : all;
  const usual = own.reduce((most, kind) =>
    kind.count > most.count || (kind.count === most.count && most.upgraded) ? kind : most,
  );
  return { all, usual };
}

/** Models as a scenario's unit. */
export function unitOf(figures: readonly Figure[], { rules, dialect }: Reading): Record<string, unknown> {
  const { all: listed, usual } = kindsOf(figures);
  // In a dice system the last member is the first to fall.
  const all = dialect.mapping ? [...listed.filter((kind) => kind !== usual), usual] : listed;
  const kinds = all.map((kind) => ({
    ...kind,
    traits: rules.merged(kind.traits),
    weapons: kind.weapons.map((weapon) => ({ ...weapon, traits: rules.merged(weapon.traits) })),
  }));
  return unitKeysOf(kinds, kinds[all.indexOf(usual)]!);
}
