import { scopesOf, type SelectionNode } from './conditions.ts';
import { type Chain, listIn } from './links.ts';
import { type ModifierContext, Modifiers } from './modifiers.ts';
import type { Note } from './selection.ts';

/** An entry or a group that a unit could pick from. Its `number` is what the unit has when it is first added to a list. */
export interface Offer extends SelectionNode {
  readonly chain: Chain;
  readonly isGroup: boolean;
  /** The groups that it is listed in, the innermost last. */
  readonly groups: readonly Chain[];
  /** The innermost of them, as an offer. */
  readonly group: Offer | undefined;
  readonly children: Offer[];
  /** The ids of its categories, as its modifiers leave them. */
  categories: ReadonlySet<string>;
  /** The entries and groups listed directly under it, once they have been looked at. */
  listed?: readonly Offer[];
  isHidden: boolean;
  /** The least and the most that may be taken. */
  least: number;
  most: number;
  /** What was assumed, or left undecided, in working out its number. */
  notes: Parameters<Note>[];
}

export const nameOf = ({ chain }: Offer) => chain[0].get('name');

/** An entry, or all the entries in a group. */
export const entriesOf = (offer: Offer): Offer[] => (offer.isGroup ? (offer.listed ?? []).flatMap(entriesOf) : [offer]);

/** How many are picked of an entry, or from a group. */
export const takenIn = (offer: Offer): number =>
  offer.isGroup ? (offer.listed ?? []).reduce((sum, each) => sum + takenIn(each), 0) : offer.number;

/** The groups that it is listed in, the innermost first. */
export const groupsOf = ({ group }: Offer): Offer[] => (group ? [group, ...groupsOf(group)] : []);

/** An entry, and all that is picked beneath it. */
export const pickedIn = (entry: Offer): Offer[] => [
  entry,
  ...entry.children.flatMap((child) => (child.number > 0 ? pickedIn(child) : [])),
];

/** The most of an entry or a group: for each of its parent, and in the whole unit. */
export interface Most {
  readonly each: number;
  readonly all: number;
}

/** The most of an entry or a group, as the unit stands. A limit on its force is a limit on the unit too. */
export function mostOf(offer: Offer, builder: ModifierContext): Most {
  if (offer.isHidden || groupsOf(offer).some(({ isHidden }) => isHidden)) return { each: 0, all: 0 };
  const [modifiers, most] = [new Modifiers(offer.chain, offer, builder), { each: Infinity, all: Infinity }];
  for (const constraint of listIn(offer.chain, 'constraints')) {
    const isCount = constraint.get('field') === 'selections' && constraint.get('percentValue') !== 'true';
    const [scope] = scopesOf(constraint, offer, builder.library) ?? [];
    if (!isCount || constraint.get('type') === 'min' || !scope || (scope === offer && !offer.isGroup)) continue;
    const bound = Math.floor(Number(modifiers.apply(constraint.get('id'), constraint.get('value'), '', () => {})));
    // What a force may have at all often depends on the rest of its list.
    if (!(bound >= (scope.parent ? 0 : 1))) continue;
    const key = scope.parent?.parent || scope === offer ? 'each' : 'all';
    most[key] = Math.min(most[key], bound);
  }
  return most;
}

/** Whether something that is hidden might not be in a whole list. */
export function mayBeShown(offer: Offer, builder: ModifierContext): boolean {
  let isInDoubt = false;
  new Modifiers(offer.chain, offer, builder).isHidden(() => (isInDoubt = true));
  return isInDoubt;
}
