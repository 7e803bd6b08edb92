import type { DiceCup } from '../../dice/generator.ts';
import { capital } from '../../engine/wording.ts';
import { anyOf, drawn, naming, perhaps, type Template } from './draws.ts';
import type { Kinds, Lists } from './lists.ts';

interface Enlisted {
  readonly name: string;
  readonly keys: Template;
  readonly aboard?: string;
}

export interface Army {
  readonly description: string;
  /** From its left to its right. */
  readonly units: readonly Enlisted[];
}

/** By how many units in 100 are chosen for their guns. */
const LEANINGS = [
  [0, 'close combat alone'],
  [25, 'mostly close combat'],
  [50, 'guns and close combat'],
  [50, 'guns and close combat'],
  [75, 'mostly guns'],
  [100, 'guns throughout'],
] as const;

export function armyOf({ units: size, support, troops }: Lists, cup: DiceCup): Army {
  const [[shooting, description], count, named] = [anyOf(...LEANINGS)(cup), size(cup), naming()];
  const enlist = ({ melee, guns, mixed = [] }: Kinds): Enlisted => {
    const kinds = [...(cup.below(100) < shooting ? guns : melee), ...(shooting % 100 === 0 ? [] : mixed)];
    const { name, ...keys } = drawn(anyOf(...kinds)(cup), cup);
    return { name: named(String(name)), keys };
  };
  const taken = support.flatMap((each) => perhaps(each.chance, each)(cup) ?? []);
  const supporting = taken.map(enlist);
  const aboard = supporting[taken.findIndex(({ carries }) => carries)]?.name;
  const units = Array.from({ length: count - taken.length }, (_, place): Enlisted => ({
    ...enlist(troops),
    aboard: place === 0 ? aboard : undefined,
  }));
  for (const unit of supporting) units.splice(cup.below(units.length + 1), 0, unit);
  return { description, units };
}

/** The army's units as a scenario lists them. Names must differ between sides, so they begin with the side's. */
export function fielded({ units }: Army, side: string): Template[] {
  const own = (name: string) => `${capital(side)} ${name}`;
  return units.map(({ name, keys, aboard }) => ({
    name: own(name),
    side,
    ...keys,
    ...(aboard && { state: { aboard: own(aboard) } }),
  }));
}
