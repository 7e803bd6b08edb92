// Lists give a unit's weapons without saying which of its models carry them.
import type { Figure } from './figures.ts';
import type { ImportedWeapon } from './profiles.ts';

/** Something that a unit has picked, and how many of it. */
export interface Load {
  readonly number: number;
  readonly weapons: readonly ImportedWeapon[];
  /** In a dice system, the key that tells guns from blades. */
  readonly sortedBy?: string | undefined;
}

const isOfKind =
  ({ weapons, sortedBy }: Load) =>
  (arm: ImportedWeapon) => {
    const kindOf = (weapon: ImportedWeapon) => (sortedBy ? weapon[sortedBy] : typeof weapon['range'] === 'number');
    return weapons.some((each) => kindOf(each) === kindOf(arm));
  };

function groupsOf(figures: readonly Figure[], key: (figure: Figure) => unknown): Figure[][] {
  const groups = new Map<unknown, Figure[]>();
  for (const figure of figures) (groups.get(key(figure)) ?? groups.set(key(figure), []).get(key(figure))!).push(figure);
  return [...groups.values()].toSorted((a, b) => b.length - a.length);
}

/** A weapon picked once is for every model, except those who picked another gun, or another blade, for themselves. */
function rankAndFile(load: Load, figures: readonly Figure[]): readonly Figure[] {
  const own = (figure: Figure) => figure.own.filter(isOfKind(load)).map(({ name }) => name);
  const without = figures.filter((figure) => own(figure).length === 0);
  if (without.length >= Math.min(2, figures.length / 2)) return without;
  const usual = own(groupsOf(figures, (figure) => own(figure).join())[0]![0]!);
  return figures.filter((figure) => own(figure).every((name) => usual.includes(name)));
}

/** Counted things go to the entry whose models they fit; or else to those who have least of the kind, troopers first. */
function dealt(load: Load, figures: readonly Figure[], before: ReadonlyMap<Figure, readonly Load[]>): Figure[] {
  const { number } = load;
  const loads = (figure: Figure) => before.get(figure) ?? [];
  const held = (figure: Figure) =>
    [...figure.own, ...loads(figure).flatMap(({ weapons }) => weapons)].filter(isOfKind(load)).length;
  const groups = groupsOf(figures, ({ entry }) => entry).flatMap((entry) => groupsOf(entry, held));
  const fits = ({ length }: readonly Figure[]) => length === number || (length > 1 && number % length === 0);
  const fewest = groups.reduce((least, [first]) => Math.min(least, held(first!)), Infinity);
  const fitting = groups
    .toSorted((a, b) => held(a[0]!) - held(b[0]!))
    .find((group) => fits(group) && (held(group[0]!) === fewest || number > 1));
  const turns = (number % figures.length !== 0 && fitting ? fitting : groups.flat()).toSorted(
    (a, b) => held(a) - held(b) || loads(a).length - loads(b).length,
  );
  return Array.from({ length: number }, (_, index) => turns[index % turns.length]!);
}

/** Whether a list counts its weapons model by model, so that a 1 beside them is one weapon. */
function isCounting(loads: readonly Load[], figures: readonly Figure[]): boolean {
  const most = groupsOf(figures, ({ entry }) => entry)[0]?.length ?? 0;
  const alike = (load: Load) => loads.filter(({ weapons }) => weapons.some(isOfKind(load)));
  return loads.some((load) => load.number > 1 && alike(load).reduce((sum, { number }) => sum + number, 0) >= most);
}

/** Who carries each load: a model is named once for each that it has. Where models are `counted`, so are their loads. */
export function bearersOf(
  loads: readonly Load[],
  figures: readonly Figure[],
  counted: boolean,
): Map<Load, { readonly bearers: readonly Figure[]; readonly isForAll: boolean }> {
  const [countsWeapons, before] = [isCounting(loads, figures), new Map<Figure, Load[]>()];
  // The largest counts first, so that a special weapon goes to whoever is left without the usual one.
  return new Map(
    loads
      .toSorted((a, b) => b.number - a.number)
      .map((load) => {
        // In a dice system models list their own arms, so one more that none of them lacks the like of is a single weapon.
        const isExtra = load.sortedBy && figures.every(({ own }) => own.some(isOfKind(load)));
        const isForAll = !counted && load.number === 1 && !isExtra && !(countsWeapons && load.weapons.length > 0);
        const bearers = isForAll ? rankAndFile(load, figures) : dealt(load, figures, before);
        if (!isForAll) for (const bearer of bearers) before.set(bearer, [...(before.get(bearer) ?? []), load]);
        return [load, { bearers, isForAll }];
      }),
  );
}
