import { quoted } from '../../engine/wording.ts';
import { type Chain, type Links, listIn } from './links.ts';
import { aimsModifiers, type ModifierContext, Modifiers } from './modifiers.ts';
import { entriesOf, groupsOf, type Offer } from './offers.ts';
import {
  isPoints,
  type Note,
  numberIn,
  type Profile,
  profileOf,
  type Selection,
  type SpecialRule,
  valueOf,
} from './selection.ts';
import { type Tag, tidy } from './tree.ts';
import { noteUnknown } from './vocabulary.ts';

export interface DescriptionContext extends ModifierContext {
  readonly links: Links;
  readonly note: Note;
}

interface Info {
  readonly profiles: Profile[];
  readonly rules: SpecialRule[];
}

const INFO = ['profiles', 'rules', 'infoGroups', 'infoLinks'];
const OFFER_FIELDS = ['category', 'defaultAmount', 'defaultSelectionEntryId'];

const typeOf = (tag: Tag) => tag.get('typeId') || tag.get('characteristicTypeId') || tag.get('costTypeId');

function gather(owner: readonly Tag[], self: Offer, describing: DescriptionContext, into: Info, depth = 0): Info {
  const { links, library, note } = describing;
  for (const holder of owner) {
    for (const tag of holder.list(...INFO)) {
      links.step(tag, depth);
      // A rule that cannot be found still has the name of its link.
      const chain: Chain | undefined = links.follow(tag, holder) ?? (tag.get('type') === 'rule' ? [tag] : undefined);
      if (!chain) continue;
      const [[target, ...through], modifiers] = [chain, new Modifiers(chain, self, describing)];
      for (const each of chain) noteUnknown(each, note);
      if (modifiers.isHidden(note)) continue;
      const characteristics = target.list('characteristics');
      modifiers.noteOthers((field) => field === 'description' || characteristics.map(typeOf).includes(field), note);
      const name = tidy(modifiers.apply('name', target.get('name'), `the name of ${quoted(target.get('name'))}`, note));
      if (target.kind === 'profile') {
        const cells = characteristics.map((each) => {
          const [id, heading] = [typeOf(each), each.get('name')];
          const value = valueOf(each) || (library.typeOf(id)?.get('defaultValue') ?? '');
          return [heading, modifiers.apply(id, value, `${heading} of ${name}`, note)] as const;
        });
        into.profiles.push({ ...profileOf(target), name, cells });
      } else if (target.kind === 'rule' || target.kind === 'infoLink') {
        const text = modifiers.apply('description', target.textOf('description'), `the text of ${name}`, note);
        if (name) into.rules.push({ name, text });
      } else if (target.kind !== 'infoGroup')
        note(`${quoted(name)} is not a profile or a rule, so it was not applied`, tag.place);
      gather(target.kind === 'infoGroup' ? chain : through, self, describing, into, depth + 1);
    }
  }
  return into;
}

function pointsOf({ chain }: Offer, modifiers: Modifiers, { library, note }: DescriptionContext): number | undefined {
  const costs = listIn(chain, 'costs').filter(isPoints);
  // A link's cost stands in for its entry's, but editors give every link a cost of 0.
  const cost = costs.findLast((each) => Number(each.get('value')) !== 0) ?? costs[0];
  const type = cost ?? library.dataFiles.flatMap(({ root }) => root.list('costTypes')).find(isPoints);
  if (!type) return undefined;
  const written = modifiers.apply(typeOf(type) || type.get('id'), cost?.get('value') ?? '0', 'points', note);
  return numberIn(written, 'points', cost ?? chain[0]);
}

function categoriesOf({ chain, groups, categories }: Offer, { links, note }: DescriptionContext): string[] {
  return Array.from(categories, (id) => {
    const isLink = (link: Tag) => link.get('targetId') === id;
    const holder = [...chain, ...groups.flat()].find((tag) => tag.list('categoryLinks').some(isLink)) ?? chain[0];
    const link = holder.list('categoryLinks').find(isLink);
    const category = links.target(id, link ?? holder, holder);
    const name = (category ?? link)?.get('name') ?? '';
    if (category && (category.list(...INFO).length > 0 || aimsModifiers(category)))
      note(`the rules and modifiers of its category ${quoted(name)} were not applied`, category.place);
    return name;
  });
}

/** Notes what was left undecided, or is not understood, in an entry or a group and in all that it offers. */
function noteOffer(offer: Offer, describing: DescriptionContext): void {
  const [{ chain, listed = [] }, { library, note }] = [offer, describing];
  const isTaken = entriesOf(offer).some(({ number }) => number > 0);
  const hasField = (field: string) =>
    OFFER_FIELDS.includes(field) ||
    listIn(chain, 'constraints').some((constraint) => constraint.get('id') === field) ||
    (!offer.isGroup && library.typeOf(field)?.kind === 'costType') ||
    listIn(chain, 'costs').some((cost) => typeOf(cost) === field);
  for (const each of offer.notes) note(...each);
  for (const tag of chain) noteUnknown(tag, note);
  new Modifiers(chain, offer, describing).noteOthers(hasField, note, isTaken);
  if (offer.isGroup && isTaken && listIn(chain, ...INFO).length > 0)
    note(
      `the group ${quoted(chain[0].get('name'))} has rules or profiles of its own, which were not applied`,
      chain[0].place,
    );
  if (offer.isGroup ? !offer.isHidden : isTaken) for (const each of listed) noteOffer(each, describing);
}

/** Some catalogues type a unit's models as upgrades: things with kit of their own, of which it must have one and may have several. */
export function typeOfEntry(entry: Offer): string {
  const [type, { chain, listed = [], parent, group }] = [entry.chain[0].get('type'), entry];
  if (type !== 'upgrade' || !parent?.parent || parent.parent.parent || listed.length === 0) return type;
  const isPlain = listIn(chain, 'profiles').length + listIn(chain, 'infoLinks').length === 0;
  const most = Math.min(entry.most, ...groupsOf(entry).map((each) => each.most));
  return isPlain && entry.least + (group?.least ?? 0) > 0 && most > 1 && most < Infinity ? 'model' : type;
}

function selectionOf(offer: Offer, describing: DescriptionContext, each: number): Selection {
  const { chain, groups, children } = offer;
  const [[tag], number] = [chain, offer.number * each];
  const modifiers = new Modifiers(chain, offer, describing);
  const points = pointsOf(offer, modifiers, describing);
  return {
    tag,
    name: tidy(modifiers.apply('name', tag.get('name'), `the name of ${quoted(tag.get('name'))}`, describing.note)),
    type: typeOfEntry(offer),
    group: groups.at(-1)?.[0].get('name') ?? '',
    number,
    points: points && points * number,
    categories: categoriesOf(offer, describing),
    ...gather(chain, offer, describing, { profiles: [], rules: [] }),
    children: children.flatMap((child) => (child.number > 0 ? selectionOf(child, describing, number) : [])),
  };
}

/** What a unit picked, with its links followed and its modifiers applied: just as a roster would list it. */
export function described(unit: Offer, describing: DescriptionContext, noted = unit): Selection {
  noteOffer(noted, describing);
  return selectionOf(unit, describing, 1);
}
