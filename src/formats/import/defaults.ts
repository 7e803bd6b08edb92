import { grouped, LIMITS } from '../../engine/limits.ts';
import { listed, quoted } from '../../engine/wording.ts';
import type { Standing } from './conditions.ts';
import type { Library } from './library.ts';
import { Modifiers } from './modifiers.ts';
import { isHidden, type Note, Unreadable } from './selection.ts';
import type { Tag } from './tree.ts';

/** An entry or a group, and then the links that led to it. Each adds to what the others say. */
export type Chain = readonly [target: Tag, ...links: Tag[]];

/** An entry that a unit has when it is first added to a list. */
export interface Picked extends Standing {
  readonly chain: Chain;
  readonly group: string;
  readonly children: Picked[];
}

/** Links can loop, or multiply without end. */
const MOST_STEPS = 20_000;

export const listIn = (chain: readonly Tag[], ...lists: string[]): Tag[] => chain.flatMap((tag) => tag.list(...lists));

export const hiddenIn = (chain: readonly Tag[], modifiers: Modifiers): boolean =>
  modifiers.apply('hidden', String(chain.some(isHidden))) === 'true';

const isGroup = ([target]: Chain) => target.kind === 'selectionEntryGroup';
const nameOf = ([target]: Chain) => target.get('name');

/** Picks what one unit must have, as an army builder does when the unit is added. */
export class Picker {
  readonly note: Note;
  readonly #library: Library;
  readonly #missing: (link: Tag) => void;
  #steps = 0;

  constructor(library: Library, note: Note, missing: (link: Tag) => void) {
    [this.#library, this.note, this.#missing] = [library, note, missing];
  }

  step(tag: Tag, depth = 0): void {
    if (++this.#steps > MOST_STEPS || depth > LIMITS.nesting)
      throw new Unreadable(
        `its links loop or multiply; the limit is ${grouped(MOST_STEPS)} entries, ${LIMITS.nesting} deep`,
        tag.place,
      );
  }

  /** Follows a link to its end. `asker` is an entry of the same file. */
  follow(tag: Tag, asker: Tag = tag): Chain | undefined {
    let chain: Chain = [tag];
    while (chain[0].kind.endsWith('Link')) {
      this.step(tag, chain.length);
      const target = this.#library.find(chain[0].get('targetId'), chain.length > 1 ? chain[0] : asker);
      if (!target) {
        this.#missing(chain[0]);
        return undefined;
      }
      chain = [target, ...chain];
    }
    return chain;
  }

  /** A unit alone in a force. `force` holds the ids that the force answers to. */
  unit(chain: Chain, force: readonly string[]): Picked {
    const top: Standing = { ids: new Set(force), number: 1, parent: undefined, children: [] };
    return this.#take(this.#offer(chain, top, []), 1, 0);
  }

  #offer(chain: Chain, parent: Standing, groups: readonly Chain[]): Picked {
    this.step(chain[0]);
    const ids = new Set([
      ...[...chain, ...groups.flat()].map((tag) => tag.get('id')),
      ...listIn(chain, 'categoryLinks').map((link) => link.get('targetId')),
      chain[0].get('categoryEntryId'),
      chain[0].get('type'),
    ]);
    return { chain, group: groups.at(-1)?.[0].get('name') ?? '', ids, number: 0, parent, children: [] };
  }

  #take(offer: Picked, number: number, depth: number): Picked {
    const isNew = offer.number === 0;
    offer.number += number;
    if (!isNew) return offer;
    offer.parent!.children.push(offer);
    this.#fill(offer.chain, offer, [], depth + 1);
    return offer;
  }

  /** The least or the most that its own unit may have. Limits on a force or a roster are list-building checks. */
  #bound(offer: Picked, type: 'min' | 'max'): number {
    const modifiers = new Modifiers(offer.chain, offer);
    const within = (scope: string, at = offer.parent): boolean =>
      at?.parent !== undefined && (scope === 'parent' || at.ids.has(scope) || within(scope, at.parent));
    const bounds = listIn(offer.chain, 'constraints')
      .filter((each) => each.get('type') === type && each.get('field') === 'selections' && within(each.get('scope')))
      .filter((each) => each.get('percentValue') !== 'true')
      .map((each) => Math.ceil(Number(modifiers.apply(each.get('id'), each.get('value')))))
      .filter((bound) => bound >= 0);
    if (type === 'max') return bounds.reduce((a, b) => Math.min(a, b), Infinity);
    return bounds.reduce((a, b) => Math.max(a, b), Number(offer.chain.at(-1)!.get('defaultAmount')) || 0);
  }

  /** Takes what an entry or a group insists on, and gives every entry that it offers. */
  #fill(owner: Chain, parent: Picked, groups: readonly Chain[], depth: number): Picked[] {
    this.step(owner[0], depth);
    return listIn(owner, 'selectionEntries', 'selectionEntryGroups', 'entryLinks').flatMap((tag) => {
      const chain = this.follow(tag);
      const offer = chain && this.#offer(chain, parent, groups);
      if (!offer || hiddenIn(chain, new Modifiers(chain, offer))) return [];
      const least = this.#bound(offer, 'min');
      if (!isGroup(chain)) return [least > 0 ? this.#take(offer, least, depth) : offer];
      const offers = this.#fill(chain, parent, [...groups, chain], depth + 1);
      this.#choose(chain, offers, least - offers.reduce((sum, { number }) => sum + number, 0), depth);
      return offers;
    });
  }

  /** Makes a group up to its minimum: with its default, or else with what it lists first. */
  #choose(group: Chain, offers: readonly Picked[], short: number, depth: number): void {
    const wanted = group.findLast((tag) => tag.get('defaultSelectionEntryId'))?.get('defaultSelectionEntryId');
    const usual = offers.find(({ chain }) => chain.some((tag) => tag.get('id') === wanted));
    const assumed: string[] = [];
    for (const offer of usual ? [usual, ...offers.filter((each) => each !== usual)] : offers) {
      const number = Math.min(short, this.#bound(offer, 'max') - offer.number);
      if (number <= 0) continue;
      this.#take(offer, number, depth);
      short -= number;
      if (offer !== usual) assumed.push(nameOf(offer.chain));
    }
    if (assumed.length > 0 && offers.some(({ number }) => number === 0))
      this.note(`${quoted(nameOf(group))} has no default, so the first was taken: ${listed(assumed)}`, group[0].place);
  }
}
