import type { UnitText } from '../../engine/scenario/scenario.ts';
import { type ChangeText, type UpgradeText } from '../../engine/scenario/upgrades.ts';
import { traitName } from '../../engine/traits.ts';
import { listed, plural, titleOf } from '../../engine/wording.ts';
import { changesOf } from './equipping.ts';
import { isAmong, isForStandard, limitOf, tallied } from './picks.ts';

function effectOf({ models, count, as, replaces = [], stats = {}, weapons = [], traits = [] }: ChangeText): string {
  const gained = [
    ...new Set([...weapons.map(({ name }) => name), ...traits.map(traitName)]),
    ...Object.entries(stats).map(([key, value]) => `${titleOf(key)} ${String(value)}`),
  ];
  const [gives, takes] = [listed(gained), listed(replaces)];
  if (models) return `${plural(models, 'more model')}${gives && `, with ${gives}`}`;
  const what = gives && takes ? `${gives} in place of ${takes}` : takes ? `no ${takes}` : gives || (as ?? '');
  return what && count ? `${plural(count, 'model')}: ${what}` : what;
}

/** What an upgrade does, in a line; or nothing, if its name says it all. */
export function effectsOf(upgrade: UpgradeText): string {
  const effects = changesOf(upgrade).map(effectOf).filter(Boolean).join('; ');
  return effects === upgrade.name ? '' : effects;
}

/** What must be taken with an upgrade. */
export const termsOf = (upgrade: UpgradeText): string[] => [
  ...(isForStandard(upgrade) ? [] : [`for ${listed(upgrade.for!, 'or')}`]),
  ...(upgrade.needs ? [`needs ${tallied(upgrade.needs)}`] : []),
];

/** A unit's upgrades under their headings, each with its limits in words. */
export function headedUpgrades(unit: UnitText) {
  const { upgrades = [] } = unit;
  // One in no group goes with the upgrade that it is for.
  const headingOf = (upgrade: UpgradeText) =>
    (
      upgrade.group ?? (isForStandard(upgrade) ? [] : upgrades.find(({ name }) => isAmong(name, upgrade.for))?.group)
    )?.at(-1) ?? '';
  const limitsOf = (name: string) =>
    (['max', 'per-model'] as const).flatMap((key) => {
      const { most } = limitOf(unit, [], name, key);
      return most < Infinity ? `up to ${most}${key === 'max' ? '' : ' a model'}` : [];
    });
  return Array.from(new Set(upgrades.map(headingOf)), (heading) => {
    const under = upgrades.filter((upgrade) => headingOf(upgrade) === heading);
    const outer = (under[0]!.group ?? []).filter(
      (name) => name !== heading && under.every(({ group }) => group?.includes(name)),
    );
    const limits = [
      ...limitsOf(heading),
      ...outer.flatMap((name) => limitsOf(name).map((most) => `${most} of all ${name}`)),
    ];
    return { heading, limits: limits.join('; '), upgrades: under };
  });
}
