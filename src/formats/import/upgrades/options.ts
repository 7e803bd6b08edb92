import { LIMITS } from '../../../engine/limits.ts';
import { same } from '../../../engine/same.ts';
import { STANDARD } from '../../../engine/scenario/upgrades.ts';
import type { Assembled } from '../assembling.ts';
import type { Picker } from '../defaults.ts';
import { typeOfEntry } from '../describing.ts';
import { type Figure, kindKey, kindsOf } from '../figures.ts';
import { countedBy, type ModifierContext, pricedBy } from '../modifiers.ts';
import {
  entriesOf,
  groupsOf,
  mayBeShown,
  type Most,
  mostOf,
  nameOf,
  type Offer,
  pickedIn,
  takenIn,
} from '../offers.ts';
import type { Reading } from '../profiles.ts';
import { everything, type Selection, Unreadable } from '../selection.ts';
import { differenceOf } from './differences.ts';
import { type Cause, Listing, mostEach, type Option, type Owner } from './listing.ts';

/** A unit of a catalogue, on which picks can be tried. */
export interface Trial {
  readonly unit: Offer;
  readonly picker: Picker;
  readonly builder: ModifierContext;
  readonly reading: Omit<Reading, 'note'>;
  /** The unit as it stands, with this entry just picked. */
  assemble(entry: Offer, name: string): Assembled & { readonly selection: Selection };
  note(name: string, reason: string, place: string): void;
}

/** Options can hold options without end. */
const [MOST_TRIES, MOST_DEPTH, MOST_TIMES] = [2000, 6, 10];

const least = ({ each, all }: Most) => Math.min(each, all);
const less = ({ each, all }: Most, taken: number): Most => ({ each: each - taken, all: all - taken });
const beneath = (offer: Offer): Offer[] =>
  (offer.listed ?? []).flatMap((each) => [each, ...(each.isGroup ? beneath(each) : [])]);
const copiesOf = (entry: Offer): number => (entry.parent?.parent ? entry.number * copiesOf(entry.parent as Offer) : 1);

/** Finds a unit's upgrades, by picking each of its entries in turn as a player would. */
class Explorer {
  readonly listing: Listing;
  readonly #trial: Trial;
  readonly #kinds: ReturnType<typeof kindsOf>;
  readonly #owners = new Map<Offer, Owner>();
  /** What is not on offer at first, but is with one other pick. */
  readonly #opened = new Set<Offer>();
  #tries = 0;

  constructor(trial: Trial, figures: readonly Figure[]) {
    [this.#trial, this.#kinds] = [trial, kindsOf(figures)];
    this.listing = new Listing(
      trial.unit.children.filter((entry) => entry.number === 0).map((entry) => this.#nameOf(entry)),
    );
  }

  /** What one of the models that the unit has as standard answers to. */
  kindOf(figure: Figure): string {
    const kind = this.#kinds.all.find((each) => kindKey(each) === kindKey(figure));
    return kind && kind !== this.#kinds.usual ? kind.name : STANDARD;
  }

  #nameOf(entry: Offer): string {
    return this.#trial.reading.dialect.upgradeName?.(nameOf(entry)) ?? nameOf(entry);
  }

  #isModel(entry: Offer): boolean {
    return !this.#trial.reading.dialect.singles && typeOfEntry(entry) !== 'upgrade';
  }

  #mostOf(offer: Offer): Most {
    return mostOf(offer, this.#trial.builder);
  }

  #roomIn(offer: Offer): Most {
    return less(this.#mostOf(offer), takenIn(offer));
  }

  #roomFor(entry: Offer): number {
    return Math.min(...[entry, ...groupsOf(entry)].map((each) => least(this.#roomIn(each))));
  }

  /** The defaults that an entry could be taken in place of, and their group. */
  #rivalsOf(entry: Offer): { group?: Offer; rivals: Offer[] } {
    for (const group of entry.number === 0 && least(this.#roomIn(entry)) > 0 ? groupsOf(entry) : []) {
      const canGo = (each: Offer) =>
        [each, ...groupsOf(each).slice(0, groupsOf(each).indexOf(group))].every((it) => takenIn(it) > it.least);
      if (group.least > 0 || least(this.#roomIn(group)) <= 0) return { group, rivals: entriesOf(group).filter(canGo) };
    }
    return { rivals: [] };
  }

  #isOnOffer(entry: Offer): boolean {
    return this.#roomFor(entry) > 0 || this.#rivalsOf(entry).rivals.length > 0;
  }

  /** Lists all that is offered beneath an entry that has been picked, and beneath its defaults. */
  explore(top: Owner, before: Assembled, depth: number): void {
    const ownersIn = (owner: Owner): Owner[] => [
      owner,
      ...owner.entry.children.flatMap((entry) => {
        if (entry.number === 0 || !entry.listed?.length) return [];
        const isSingle =
          owner.isSingle ||
          this.#isModel(entry) ||
          before.figures.some((each) => each.upgraded && nameOf(entry).startsWith(each.name));
        const most = owner.most * Math.min(100, entry.number + Math.max(0, this.#roomFor(entry)));
        return ownersIn({ entry, kind: owner.kind, isSingle, most });
      }),
    ];
    const owners = ownersIn(top);
    for (const owner of owners) this.#owners.set(owner.entry, owner);
    const offered = owners.flatMap(({ entry }) => entry.children.filter((child) => this.#isOnOffer(child)));
    for (const entry of offered) this.#offer(entry, before, depth);
    const listed = owners.flatMap(({ entry }) => beneath(entry));
    for (const shut of listed.filter((each) => least(this.#mostOf(each)) === 0 && !this.#opened.has(each))) {
      const counted = shut.chain.flatMap(countedBy).filter((id) => !shut.ids.has(id));
      const waits = offered.some(({ ids, number }) => number === 0 && counted.some((id) => ids.has(id)));
      const reason = waits
        ? 'more than one other pick'
        : mayBeShown(shut, this.#trial.builder) && 'the rest of the list';
      if (reason && shut.least === 0 && !shut.group?.isHidden)
        this.#trial.note(
          this.#nameOf(shut),
          `this upgrade was left out: it is offered only with ${reason}`,
          shut.chain[0].place,
        );
    }
  }

  /** Lists each way of picking an entry: in place of a default, and besides what the unit has. */
  #offer(entry: Offer, before: Assembled, depth: number): void {
    const [name, { group, rivals }] = [this.#nameOf(entry), this.#rivalsOf(entry)];
    if (this.#trial.reading.rules.namesFor(name).length === 0) return;
    const room = this.#roomFor(entry);
    try {
      if (++this.#tries > MOST_TRIES || depth > MOST_DEPTH || this.listing.size + rivals.length >= LIMITS.upgrades / 2)
        throw new Unreadable('its unit has too many options, or options within options', entry.chain[0].place);
      const displaced = rivals.length === 0 && room > 0 ? this.#displacedBy(entry) : [];
      const swaps = [...rivals, ...displaced].filter((rival) => rival.chain[0] !== entry.chain[0]);
      for (const rival of swaps) {
        const called = swaps.length > 1 ? `${name} instead of ${this.#nameOf(rival)}` : name;
        this.#try(entry, called, before, depth, { rival, group });
      }
      // A default with no limit at all is an oversight, unless it is a model.
      const isMore =
        room > 0 && displaced.length === 0 && (entry.number === 0 || room < Infinity || this.#isModel(entry));
      const isAdditional = (entry.number > 0 || rivals.length > 0) && !/^(additional|extra) /i.test(name);
      if (isMore) this.#try(entry, isAdditional ? `Additional ${name}` : name, before, depth);
      if (this.#trial.picker.isCounted(entry)) this.#watch(entry, rivals[0], Math.max(1, room), depth);
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      this.#trial.note(name, `this upgrade was left out: ${error.message}`, error.place);
    }
  }

  /** The defaults of another group, of which one must go for this entry. */
  #displacedBy(entry: Offer): Offer[] {
    const { picker, unit } = this.#trial;
    const optional = pickedIn(unit).filter((each) => each.group && each.number > each.least);
    if (optional.length < 2) return [];
    const numbers = optional.map(({ number }) => number);
    const gone = picker.trying(new Map([[entry, entry.number + 1]]), () =>
      optional.find((each, index) => each.number < numbers[index]! && each.most > 0),
    );
    return optional.filter(({ group }) => group === gone?.group);
  }

  #picking(entry: Offer, times: number, rival?: Offer): Map<Offer, number> {
    const numbers = new Map([[entry, entry.number + times]]);
    return rival ? numbers.set(rival, rival.number - 1) : numbers;
  }

  #try(entry: Offer, name: string, before: Assembled, depth: number, swap?: { rival: Offer; group?: Offer }): void {
    const { picker, reading, unit } = this.#trial;
    const [owner, isDefault, { place }] = [this.#owners.get(entry.parent as Offer)!, entry.number > 0, entry.chain[0]];
    const isExplored = isDefault || (!swap && this.#rivalsOf(entry).rivals.length > 0);
    const groups = groupsOf(entry).flatMap((offer, index, all) => {
      const [outer, taken] = [index - all.indexOf(swap?.group ?? offer), takenIn(offer)];
      if (swap?.group && outer >= 0)
        return outer > 0 ? [] : { offer, name: nameOf(offer), room: { each: taken, all: Infinity } };
      const called = taken > 0 && offer.least > 0 ? `Additional ${nameOf(offer)}` : nameOf(offer);
      return { offer, name: called, room: this.#roomIn(offer) };
    });
    const most = this.#roomIn(entry);
    // An entry's own limit is shared between its two ways of being picked.
    if (this.#rivalsOf(entry).rivals.length > 0 && this.#roomFor(entry) > 0 && least(most) < Infinity)
      groups.push({ offer: entry, name: `Every ${this.#nameOf(entry)}`, room: most });
    const hadOptions =
      swap && pickedIn(swap.rival).some(({ children }) => children.some((each) => this.#isOnOffer(each)));
    picker.trying(this.#picking(entry, 1, swap?.rival), () => {
      const after = this.#trial.assemble(entry, name);
      const picked = everything(after.selection).find(({ tag }) => tag === entry.chain[0]);
      const does = picked && reading.dialect.upgrade?.(picked);
      const [isModel, copies] = [this.#isModel(entry), copiesOf(owner.entry)];
      const difference = differenceOf(before.figures, after.figures, {
        rules: reading.rules,
        standard: this.#kinds.usual,
        copies,
        isCounted: owner.isSingle || isModel || (does !== undefined && !swap),
        isRepeated: !swap && least(most) > 1,
        losesAll: does?.does === 'arm' && does.replacing === 'all',
      });
      if (!difference || entry.number === 0) throw new Unreadable('it takes models away, or rules itself out', place);
      const { changes, changed, attaches } = difference;
      const [first] = changes;
      if (first!.models && reading.dialect.singles)
        throw new Unreadable('it is a model, and so a unit of its own', place);
      const isNewKind = first!.models ? !isDefault && (isModel || attaches) : swap && (isModel || hadOptions);
      const as = isNewKind ? this.#nameOf(entry) : undefined;
      const own =
        changed.length > 0 ? changed : before.figures.filter((each) => each.entry.tag === owner.entry.chain[0]);
      const kinds = owner.kind
        ? [owner.kind]
        : own.length > 0
          ? [...new Set(own.map((each) => this.kindOf(each)))]
          : [STANDARD];
      const points = Number((((after.points ?? 0) - (before.points ?? 0)) / copies).toFixed(6));
      const option: Option = { entry, owner, name, points, changes, kinds, as, attaches, most, groups };
      const called = this.listing.add(option);
      const options = pickedIn(unit).flatMap(({ children }) => children.filter((each) => each.most > each.least));
      const counted = pickedIn(entry).flatMap(({ chain }) => chain.flatMap((tag) => pricedBy(tag, reading.library)));
      if (options.some(({ ids }) => counted.some((id) => ids.has(id))))
        this.#trial.note(called, 'its price depends on other picks, and was taken as it is without them', place);
      const isSingle = first!.count !== undefined || first!.models !== undefined;
      const bearers = swap && isModel ? least(this.#roomIn(entry)) + 1 : mostEach(option);
      const mostOfKind =
        owner.most * Math.min(bearers, ...groupsOf(entry).map((each) => least(this.#mostOf(each))), 100);
      if (!isExplored) this.explore({ entry, kind: as ?? called, isSingle, most: mostOfKind }, after, depth + 1);
    });
  }

  /** Finds what else is allowed or forbidden by one or more of an entry that modifiers count. */
  #watch(entry: Offer, rival: Offer | undefined, room: number, depth: number): void {
    const { picker, unit } = this.#trial;
    const live = pickedIn(unit);
    const isCounting = ({ chain }: Offer) => chain.some((tag) => countedBy(tag).length > 0);
    const watchers = live.flatMap(beneath).filter((each) => each !== entry && isCounting(each));
    const shut = new Set(watchers.filter((each) => least(this.#mostOf(each)) === 0));
    const open = watchers.filter((each) => entriesOf(each).some((it) => this.#isOnOffer(it)));
    const [first, last] = [open.map((each) => this.#mostOf(each)), open.map((each) => this.#mostOf(each))];
    const others = live.flatMap(({ children }) =>
      children.filter((each) => each !== entry && picker.isCounted(each) && this.#roomFor(each) > 0),
    );
    for (let times = 1; times <= (rival ? 1 : Math.min(room, MOST_TIMES)); times++) {
      const cause: Cause = { entry, times };
      picker.trying(this.#picking(entry, times, rival), () => {
        open.forEach((offer, index) => {
          const [by, to] = [first[index]!, this.#mostOf(offer)];
          if (same(to, last[index]) || same(to, by)) return;
          last[index] = to;
          const isLifted = (other: Offer) =>
            !entriesOf(offer).includes(other) &&
            picker.trying(this.#picking(other, 1), () => same(this.#mostOf(offer), by));
          this.listing.limit(offer, by, to, cause, others.filter(isLifted));
        });
        for (const offer of [...shut].filter((each) => least(this.#mostOf(each)) > 0)) {
          shut.delete(offer);
          this.#opened.add(offer);
          for (const opened of entriesOf(offer).filter((each) => this.#owners.has(each.parent as Offer))) {
            if (!this.listing.has(opened) && this.#isOnOffer(opened))
              this.#offer(opened, this.#trial.assemble(entry, this.#nameOf(entry)), depth + 1);
            this.listing.need(opened, cause);
          }
        }
      });
    }
  }
}

/** The `upgrades` and `limits` of a unit that is as it was first added to a list. */
export function upgradesOf(trial: Trial, standard: Assembled) {
  const explorer = new Explorer(trial, standard.figures);
  explorer.explore({ entry: trial.unit, kind: undefined, isSingle: false, most: 1 }, standard, 0);
  return explorer.listing.keys(standard.figures.map((figure) => explorer.kindOf(figure)));
}
