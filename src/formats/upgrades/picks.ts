import { InputError } from '../../engine/errors.ts';
import type { UnitText } from '../../engine/scenario/scenario.ts';
import { STANDARD, type UpgradeText } from '../../engine/scenario/upgrades.ts';
import { listed, nameKey, quoted, suggestion } from '../../engine/wording.ts';

export const isAmong = (name: string, names: readonly string[] = []): boolean =>
  names.some((each) => nameKey(each) === nameKey(name));

/** An upgrade answers to its own name and to those of its groups. */
export const namesOf = ({ name, group = [] }: UpgradeText): string[] => [name, ...group];

export const isForStandard = (upgrade: UpgradeText): boolean => isAmong(STANDARD, upgrade.for ?? [STANDARD]);

export const timesIn = (picks: readonly UpgradeText[], name: string): number =>
  picks.filter((pick) => isAmong(name, namesOf(pick))).length;

/** The upgrades that a unit's `take` names. The first words of a name will do, if only one upgrade has them, or only one for standard models. */
export function picksOf({ name: unit, upgrades = [], take = [] }: UnitText): UpgradeText[] {
  const called = (typed: string) =>
    ['-(', '-'].reduce(
      (found, next) => {
        const fitting = found
          ? []
          : upgrades.filter(({ name }) =>
              nameKey(name)
                .replaceAll(',', '')
                .startsWith(nameKey(typed) + next),
            );
        const plain = fitting.length > 1 ? fitting.filter(isForStandard) : fitting;
        return plain.length === 1 ? plain[0] : found;
      },
      upgrades.find(({ name }) => isAmong(typed, [name])),
    );
  const picks: UpgradeText[] = [];
  for (let at = 0; at < take.length; at++) {
    // A name with a comma in it comes in two parts from the command line.
    const joined = at + 1 < take.length && called(`${take[at]}, ${take[at + 1]}`);
    const typed = take[at]!;
    const pick = joined || called(typed);
    if (!pick) {
      const names = upgrades.map(({ name }) => name);
      const partly = names.filter((name) => nameKey(name).includes(nameKey(typed)));
      throw new InputError(
        `${unit} has no upgrade called ${quoted(typed)}; ${suggestion(typed, partly.length > 0 ? partly : names)}`,
      );
    }
    picks.push(pick);
    if (joined) at++;
  }
  return picks;
}

/** As in "Medic and 2 × Mortar". */
export const tallied = (names: readonly string[]): string =>
  listed(
    Array.from(new Set(names), (name) => {
      const times = names.filter((each) => each === name).length;
      return times > 1 ? `${times} × ${name}` : name;
    }),
  );

const holds = (picks: readonly UpgradeText[], names: readonly string[]): boolean =>
  names.every((name) => timesIn(picks, name) >= names.filter((each) => each === name).length);

/** The most of an upgrade or a group that these picks leave room for, and those of them that make it so. */
export function limitOf(
  { upgrades = [], limits = [] }: UnitText,
  picks: readonly UpgradeText[],
  name: string,
  key: 'max' | 'per-model',
): { readonly most: number; readonly with?: readonly string[] } {
  const given = limits.filter((limit) => limit[key] !== undefined && isAmong(name, [limit.of]));
  const holding = given.filter(
    (limit) => limit.with && holds(picks, limit.with) && !limit.unless?.some((each) => timesIn(picks, each)),
  );
  const [least] = (holding.length > 0 ? holding : given.filter((limit) => !limit.with)).sort(
    (a, b) => a[key]! - b[key]!,
  );
  const own = upgrades.find((upgrade) => upgrade.name === name);
  return { most: least?.[key] ?? (own ? (own[key] ?? 1) : Infinity), with: least?.with };
}

/** Throws if the unit as a whole may not have these. */
export function checkLimits(unit: UnitText, picks: readonly UpgradeText[]): void {
  for (const pick of new Set(picks)) {
    if (!holds(picks, pick.needs ?? [])) throw new InputError(`${pick.name} needs ${tallied(pick.needs!)}`);
    for (const name of namesOf(pick)) {
      const [{ most, with: cause }, times] = [limitOf(unit, picks, name, 'max'), timesIn(picks, name)];
      if (times <= most) continue;
      const what = `${most === 0 ? 'nothing' : `at most ${most}`} ${name === pick.name ? 'of' : 'from'} ${name}`;
      throw new InputError(`${unit.name} may take ${what}${cause ? ` with ${tallied(cause)}` : ''}, not ${times}`);
    }
  }
}
