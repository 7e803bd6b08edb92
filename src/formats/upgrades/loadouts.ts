import type { GameFields, UnitText } from '../../engine/scenario/scenario.ts';
import type { UpgradeText } from '../../engine/scenario/upgrades.ts';
import { equipped, tryEquipping } from './equipping.ts';
import { isAmong, namesOf, picksOf, timesIn } from './picks.ts';

/** One way to field a unit. */
export interface Loadout {
  readonly take: readonly string[];
  /** The unit with those taken, and its points. */
  readonly unit: UnitText;
}

/** How many ways of meeting one upgrade's needs are tried, and how long a chain of needs may be. */
const [MOST_WAYS, MOST_DEPTH] = [12, 4];

/** The picks so far with one more, and with whatever that one may need. */
function waysTo(upgrades: readonly UpgradeText[], picks: UpgradeText[], pick: UpgradeText, depth = 0): UpgradeText[][] {
  if (depth > MOST_DEPTH) return [];
  const withOneOf = (way: UpgradeText[], gives: (upgrade: UpgradeText) => boolean) =>
    upgrades
      .filter((each) => each !== pick && gives(each))
      .sort((a, b) => a.points - b.points)
      .slice(0, 3)
      .flatMap((each) => waysTo(upgrades, way, each, depth + 1));
  const { needs = [], for: kinds } = pick;
  let ways = [picks, ...(kinds ? withOneOf(picks, ({ name, as }) => isAmong(as ?? name, kinds)) : [])];
  needs.forEach((name, index) => {
    const times = needs.slice(0, index + 1).filter((each) => each === name).length;
    ways = ways
      .flatMap((way) => (timesIn(way, name) >= times ? [way] : withOneOf(way, (each) => isAmong(name, namesOf(each)))))
      .slice(0, MOST_WAYS);
  });
  return ways.slice(0, MOST_WAYS).map((way) => [...way, pick]);
}

/** A unit as it is given, bare, and with each one of its upgrades in the cheapest legal way that was found. */
export function loadoutsOf(unit: UnitText, fields: GameFields): Loadout[] {
  const { upgrades = [] } = unit;
  const given = [picksOf(unit).map(({ name }) => name), []].map((take) => ({
    take,
    unit: equipped({ ...unit, take }, fields),
  }));
  const cost = (way: readonly UpgradeText[]) => way.reduce((sum, { points }) => sum + points, 0);
  const singles = upgrades.flatMap((upgrade) => {
    for (const way of waysTo(upgrades, [], upgrade).sort((a, b) => a.length - b.length || cost(a) - cost(b))) {
      const take = way.map(({ name }) => name);
      const fitted = tryEquipping({ ...unit, take }, fields);
      if (typeof fitted !== 'string') return { take, unit: fitted };
    }
    return [];
  });
  return [...new Map([...given, ...singles].map((loadout) => [loadout.take.join('\n'), loadout])).values()];
}
