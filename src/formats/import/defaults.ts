import { listed, quoted } from '../../engine/wording.ts';
import { scopesOf, type SelectionNode } from './conditions.ts';
import { type Chain, type Links, listIn } from './links.ts';
import { countedBy, type ModifierContext, Modifiers } from './modifiers.ts';
import { entriesOf, nameOf, type Offer, pickedIn, takenIn } from './offers.ts';
import { type Note, Unreadable } from './selection.ts';
import type { Tag } from './tree.ts';

/** Each pass settles at least one more entry that waits on a later one. */
const MOST_PASSES = 20;

const into =
  (notes: Offer['notes']): Note =>
  (...note) =>
    void notes.push(note);

/** An attribute of a link stands in for its target's. */
const attributeOf = (chain: Chain, name: string) => chain.findLast((tag) => tag.get(name))?.get(name) ?? '';

const stateOf = ({ number, categories, children }: Offer): string =>
  number > 0 ? `${number} ${[...categories].join()} (${children.map(stateOf).join()})` : '';

/** Picks what one unit must have, as an army builder does when the unit is added; and tries other picks on it. */
export class Picker {
  readonly #builder: ModifierContext;
  readonly #links: Links;
  readonly #offers: Offer[] = [];
  /** The ids that some modifier counts. */
  readonly #counted = new Set<string>();
  /** While picks are being tried: how many of each entry the player has, and which of those were asked for. */
  #kept = new Map<Offer, number>();
  #asked: ReadonlyMap<Offer, number> = new Map();

  constructor(builder: ModifierContext, links: Links) {
    [this.#builder, this.#links] = [builder, links];
  }

  /** A unit alone in a force, which answers to the id of its catalogue. */
  unit(chain: Chain, catalogue: string): Offer {
    const children: Offer[] = [];
    const unit = this.#offer(chain, { ids: new Set([catalogue]), number: 1, parent: undefined, children });
    children.push(Object.assign(unit, { number: 1 }));
    this.#pickOver(unit);
    return unit;
  }

  /** Whether a modifier counts this entry, or anything that it has picked. */
  isCounted(entry: Offer): boolean {
    return this.#counted.has('any') || pickedIn(entry).some(({ ids }) => [...ids].some((id) => this.#counted.has(id)));
  }

  /** Looks at the unit with so many of some entries, and then puts all back as it was. */
  trying<Seen>(numbers: ReadonlyMap<Offer, number>, look: () => Seen): Seen {
    const [offers, kept, asked] = [this.#offers, this.#kept, this.#asked];
    const before = offers.map((offer) => ({ ...offer }));
    try {
      this.#links.reset();
      this.#asked = new Map([...asked, ...numbers]);
      const live = pickedIn(offers[0]!).flatMap(({ children }) => children);
      this.#kept = new Map([...live.map((offer) => [offer, offer.number] as const), ...numbers]);
      for (const [offer, number] of numbers) {
        const isNew = offer.number === 0;
        offer.number = number;
        if (isNew && number > 0) this.#fill(offer, 0);
      }
      if ([...numbers.keys()].some((offer) => this.isCounted(offer))) this.#pickOver(offers[0]!);
      return look();
    } finally {
      // What has been listed stays so, as its entries are known by their offers.
      offers.forEach((offer, index) => Object.assign(offer, before[index] ?? { number: 0 }, { listed: offer.listed }));
      [this.#kept, this.#asked] = [kept, asked];
    }
  }

  #pickOver(unit: Offer): void {
    const { chain } = unit;
    // A condition may look at any entry of the unit, so it is picked over until nothing changes.
    for (let pass = 0, before = ''; pass < MOST_PASSES; pass++) {
      unit.notes = [];
      const [modifiers, note] = [new Modifiers(chain, unit, this.#builder), into(unit.notes)];
      this.#categorise(unit, modifiers, note);
      const amount = this.#defaultAmount(unit, modifiers, note);
      if (amount > 1) note(`an army builder adds ${amount} of it at once; one was taken`, chain[0].place);
      this.#fill(unit, 0);
      const after = stateOf(unit);
      if (after === before) return;
      before = after;
    }
    throw new Unreadable('its modifiers keep undoing one another, so its default picks cannot be told', chain[0].place);
  }

  #offer(chain: Chain, parent: SelectionNode, group?: Offer): Offer {
    this.#links.step(chain[0]);
    const [ids, categories] = [new Set<string>(), new Set<string>()];
    const groups = group ? [...group.groups, group.chain] : [];
    const unsettled = { number: 0, isHidden: false, least: 0, most: 0, notes: [] };
    for (const id of chain.flatMap(countedBy)) this.#counted.add(id);
    this.#offers.push({
      chain,
      isGroup: chain[0].kind === 'selectionEntryGroup',
      groups,
      group,
      parent,
      children: [],
      ids,
      categories,
      ...unsettled,
    });
    return this.#offers.at(-1)!;
  }

  #categorise(offer: Offer, modifiers: Modifiers, note: Note): void {
    const { chain, groups } = offer;
    const links = listIn([...groups.flat(), ...chain], 'categoryLinks');
    const own = chain.map((tag) => tag.get('categoryEntryId')).filter(Boolean);
    const categories = new Set([...links.map((link) => link.get('targetId')), ...own]);
    const ids = [...[...chain, ...groups.flat()].map((tag) => tag.get('id')), chain[0].get('type')];
    offer.primary = links.findLast((link) => link.get('primary') === 'true')?.get('targetId') ?? own.at(-1);
    offer.ids = new Set([...ids, ...categories]);
    for (const { modifier } of modifiers.on('category', `the categories of ${quoted(nameOf(offer))}`, note)) {
      const [type, id] = [modifier.get('type'), modifier.get('value')];
      if (type === 'remove') categories.delete(id);
      if (type === 'add' || type === 'set-primary') categories.add(id);
      if (type === 'set-primary') offer.primary = id;
      else if (type !== 'add' && offer.primary === id) offer.primary = undefined;
    }
    [offer.categories, offer.ids] = [categories, new Set([...ids, ...categories])];
  }

  /** Settles all that is listed under an entry or a group. */
  #fill(owner: Offer, depth: number): void {
    if (!owner.listed) {
      this.#links.step(owner.chain[0], depth);
      const [parent, group] = owner.isGroup ? [owner.parent as Offer, owner] : [owner];
      owner.listed = owner.chain.flatMap((holder) =>
        holder.list('selectionEntries', 'selectionEntryGroups', 'entryLinks').flatMap((tag) => {
          const chain = this.#links.follow(tag, holder);
          return chain ? this.#offer(chain, parent, group) : [];
        }),
      );
      for (const offer of owner.listed) if (!offer.isGroup) parent.children.push(offer);
    }
    for (const offer of owner.listed) this.#settle(offer, depth + 1);
  }

  /** Takes as many of an entry, or from a group, as it insists on. Its conditions do not count what it had before. */
  #settle(offer: Offer, depth: number): void {
    for (const entry of entriesOf(offer)) [entry.number, entry.most] = [0, 0];
    const modifiers = new Modifiers(offer.chain, offer, this.#builder);
    // Doubts about an option that is left out either way change nothing.
    const [ofHiding, ofLeast, ofTaken]: [Offer['notes'], Offer['notes'], Offer['notes']] = [[], [], []];
    this.#categorise(offer, modifiers, into(ofTaken));
    offer.isHidden = modifiers.isHidden(into(ofHiding));
    const most = Math.min(...this.#bounds(offer, 'max', modifiers, into(ofTaken)));
    const start = Math.min(most, this.#defaultAmount(offer, modifiers, into(ofLeast)));
    offer.least = Math.max(0, ...this.#bounds(offer, 'min', modifiers, into(ofLeast)));
    const least = Math.max(offer.least, Math.min(most, this.#kept.get(offer) ?? start));
    if (!offer.isHidden && offer.isGroup) {
      offer.most = most;
      this.#fill(offer, depth);
      this.#choose(offer, least, modifiers, into(ofLeast), depth);
      this.#trim(offer, most);
    } else if (!offer.isHidden) {
      [offer.number, offer.most] = [least, most];
      if (least > 0) this.#fill(offer, depth);
    }
    const isTaken = takenIn(offer) > 0;
    const couldBe = isTaken || least > 0 || ofLeast.length > 0 || this.#isAskedFor(offer);
    offer.notes = [
      ...(couldBe ? ofHiding : []),
      ...(!offer.isHidden || ofHiding.length > 0 ? ofLeast : []),
      ...(isTaken || this.#isAskedFor(offer) ? ofTaken : []),
    ];
  }

  /** A group that a pick has left too full gives up the last of what the player did not ask for. */
  #trim(group: Offer, most: number): void {
    const entries = this.#asked.size > 0 ? entriesOf(group) : [];
    for (const entry of entries.filter((each) => !this.#asked.has(each)).reverse())
      entry.number -= Math.max(0, Math.min(takenIn(group) - most, entry.number - entry.least));
  }

  /** Whether it may hold something compulsory that was not looked at, or one of its groups may fall back on it. */
  #isAskedFor(offer: Offer): boolean {
    const isLeast = (constraint: Tag) => constraint.get('type') !== 'max';
    return (offer.isGroup && offer.isHidden) || listIn(offer.groups.flat(), 'constraints').some(isLeast);
  }

  /** New Recruit's "3,2" is two stacks. */
  #defaultAmount(offer: Offer, modifiers: Modifiers, note: Note): number {
    const label = `the default amount of ${quoted(nameOf(offer))}`;
    const written = modifiers.apply('defaultAmount', attributeOf(offer.chain, 'defaultAmount'), label, note);
    const stacks = written.split(',').map(Number);
    if (stacks.every((stack) => Number.isInteger(stack) && stack >= 0)) return stacks.reduce((a, b) => a + b);
    note(`${label}, ${quoted(written)}, is not a whole number, so it was not applied`, offer.chain[0].place);
    return 0;
  }

  /** The least or the most that its own unit may have. Limits on a force or a roster are list-building checks. */
  #bounds(offer: Offer, type: 'min' | 'max', modifiers: Modifiers, note: Note): number[] {
    const label = `the ${type === 'min' ? 'least' : 'most'} of ${quoted(nameOf(offer))}`;
    return listIn(offer.chain, 'constraints').flatMap((constraint) => {
      const [kind, field] = [constraint.get('type'), constraint.get('field')];
      const scopes = scopesOf(constraint, offer, this.#builder.library);
      const isOfUnit = scopes?.some((scope) => scope.parent && (scope !== offer || offer.isGroup));
      if (kind === (type === 'min' ? 'max' : 'min') || isOfUnit === false) return [];
      const written = modifiers.apply(constraint.get('id'), constraint.get('value'), label, note);
      const isCount = field === 'selections' && constraint.get('percentValue') !== 'true';
      const bound = Math.ceil(Number(written || Number.NaN));
      if (isOfUnit && isCount && [type, 'exactly'].includes(kind) && !Number.isNaN(bound))
        return bound < 0 ? [] : bound;
      const what = quoted(`${kind} ${written} ${field} in ${constraint.get('scope')}`);
      if (type === 'min' && !(kind === 'min' && bound <= 0))
        note(`${quoted(nameOf(offer))} has the constraint ${what}, which was not applied`, constraint.place);
      return [];
    });
  }

  /** Makes a group up to its minimum: with its default, or else with what it lists first. */
  #choose(group: Offer, least: number, modifiers: Modifiers, note: Note, depth: number): void {
    const [offers, { place }, name] = [entriesOf(group), group.chain[0], quoted(nameOf(group))];
    let short = least - takenIn(group);
    if (short <= 0) return;
    const field = 'defaultSelectionEntryId';
    const wanted = modifiers.apply(field, attributeOf(group.chain, field), `the default of ${name}`, note);
    if (wanted === 'none') return note(`${name} is left for the player to pick, so nothing was taken`, place);
    const usual = offers.find(({ ids, most }) => wanted && most > 0 && ids.has(wanted));
    const assumed: string[] = [];
    for (const offer of usual ? [usual, ...offers.filter((each) => each !== usual)] : offers) {
      const number = Math.min(short, offer.most - offer.number);
      if (number <= 0) continue;
      [offer.number, short] = [offer.number + number, short - number];
      if (offer.number === number) this.#fill(offer, depth);
      if (offer !== usual) assumed.push(nameOf(offer));
    }
    if (assumed.length > 0 && offers.some(({ number, most }) => number === 0 && most > 0))
      note(`${name} has no default, so the first was taken: ${listed(assumed)}`, place);
  }
}
