// What the importer understands of a catalogue. Anything else could change a unit, and so is noted.
import { quoted } from '../../engine/wording.ts';
import type { Note } from './selection.ts';
import { itemOf, type Tag } from './tree.ts';

const words = (text: string) => text.split(' ');

/** These only name a thing, credit it, or arrange an army builder's screen. */
const HARMLESS = words(
  'id name comment book page publicationId publications alias noindex sortIndex flatten collapsible import step message automatic childName',
);

const INFO = 'hidden modifiers modifierGroups profiles rules infoGroups infoLinks';
const ENTRY = `${INFO} collective categoryEntryId categoryLinks constraints costs defaultAmount selectionEntries selectionEntryGroups entryLinks`;
const QUERY = 'field scope value percentValue shared includeChildSelections includeChildForces';
const CONDITIONAL = 'conditions conditionGroups localConditionGroups';
const ROOT =
  'type revision battleScribeVersion authorName authorContact authorUrl readme library gameSystemId gameSystemName gameSystemRevision catalogueLinks costTypes profileTypes categoryEntries forceEntries forceLinks sharedForceEntries selectionEntries entryLinks rules infoLinks profiles sharedSelectionEntries sharedSelectionEntryGroups sharedRules sharedProfiles sharedInfoGroups';

/** The attributes and the children of each element. */
const KNOWN = new Map(
  Object.entries({
    catalogue: ROOT,
    gameSystem: ROOT,
    selectionEntry: `${ENTRY} type`,
    selectionEntryGroup: `${ENTRY} defaultSelectionEntryId`,
    entryLink: `${ENTRY} type targetId defaultSelectionEntryId`,
    infoGroup: INFO,
    infoLink: `${INFO} type targetId`,
    profile: 'hidden modifiers modifierGroups characteristics attributes typeId typeName profileTypeId profileTypeName',
    rule: 'hidden modifiers modifierGroups description',
    characteristic: 'typeId characteristicTypeId value $text',
    cost: 'typeId costTypeId value hidden',
    categoryLink: 'hidden type targetId primary constraints',
    constraint: `${QUERY} type negative`,
    modifier: `${CONDITIONAL} repeats type field value arg join position skipIfPresent affects scope`,
    modifierGroup: `${CONDITIONAL} repeats type modifiers modifierGroups`,
    condition: `${QUERY} type childId`,
    conditionGroup: `${CONDITIONAL} type min max`,
    repeat: `${QUERY} childId repeats roundUp`,
  }).map(([kind, keys]) => [kind, new Set([...HARMLESS, ...words(keys)])]),
);

/** The lists that are part of their owner. The others hold things that are looked at when a unit reaches them. */
const PARTS = words(
  'characteristics costs categoryLinks constraints modifiers modifierGroups conditions conditionGroups repeats',
);
const REACHED = words('selectionEntries selectionEntryGroups entryLinks profiles rules infoGroups infoLinks');

const ENTRY_TYPES = ['unit', 'model', 'upgrade'];

/** Notes whatever an element or its parts hold that is not understood. */
export function noteUnknown(tag: Tag, note: Note, owner: Tag = tag): void {
  const known = KNOWN.get(tag.kind);
  const unknown = (what: string, where: Tag) =>
    note(`${quoted(owner.get('name'))} has ${what}, which is not understood and was not applied`, where.place);
  if (tag.kind === 'selectionEntry' && !ENTRY_TYPES.includes(tag.get('type')))
    unknown(`the type ${quoted(tag.get('type'))}`, tag);
  for (const key of tag.keys) {
    if (!known?.has(key)) unknown(tag === owner ? quoted(key) : `${quoted(key)} in a ${tag.kind}`, tag);
    else if (PARTS.includes(key) || REACHED.includes(key))
      for (const item of tag.list(key)) {
        if (item.kind !== itemOf(key)) unknown(`${quoted(item.kind)} among its ${key}`, item);
        else if (PARTS.includes(key)) noteUnknown(item, note, owner);
      }
  }
}
