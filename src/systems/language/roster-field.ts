// The keys under `rosters`: how an army builder's profiles are read into a system.
import type { RosterMapping } from '../../engine/scenario/dialect.ts';
import { keyed, list, record } from '../../engine/scenario/field-groups.ts';
import { type Field, field, type Place, text } from '../../engine/scenario/fields.ts';
import { parseTrait } from '../../engine/traits.ts';
import { plainKey, quoted, suggestion } from '../../engine/wording.ts';
import { fieldOf } from './key-fields.ts';
import { type Keys, MOST, type System } from './system.ts';

const words = field<string, { required: true }>('text', { required: true }, (raw, place) => {
  const read = text().read(raw, place);
  return read && read.length > MOST.phrase ? place.wrong(`this is too long; the limit is ${MOST.phrase}`) : read;
});
const SOME = { single: true, max: MOST.keys } as const;
const several = (help: string) => list(words, { ...SOME, default: [], help });
const table = (item: Field, help: string) => keyed(item, { default: {}, help });

export const ROSTERS = record(
  {
    game: list(words, { ...SOME, required: true, help: 'Patterns for the name of the game system that it reads.' }),
    headings: table(words, 'The stat or weapon key that each heading is, where that is not its name or an alias.'),
    unused: several('Headings that no rule here reads.'),
    keywords: several("Headings under which a profile's traits are listed, besides the usual ones, such as Keywords."),
    none: table(words, 'What a dash or N/A stands for, under each key.'),
    sorts: table(
      list(words, SOME),
      "For each sort of weapon, patterns for its profile's type, or for a heading with its value. The first to fit wins.",
    ),
    mode: text({ help: 'The sign that begins the name of each profile of a weapon that has several.' }),
    glossary: several(
      'Patterns for rules and entries that only explain a keyword or arrange a list. They are dropped.',
    ),
    gives: table(list(words, SOME), 'For a stat, or a trait with an X, patterns for the words that state it.'),
    bearer: several('How a sentence begins that gives something to the model that has it. NAME is any model.'),
    unit: several('How one begins that gives something to the whole unit.'),
    limits: several('Words that make an ability conditional, so that its name alone gives nothing.'),
  },
  { help: 'How rosters are read.' },
);

export function checkRosters({ rosters, stats, weapon, traits, attack }: System, place: Place): void {
  const by = attack.weapons?.by;
  const sorts = weapon[by ?? '']?.words;
  if (by && !sorts) {
    const worded = Object.keys(weapon).filter((key) => weapon[key]!.words);
    place
      .at('attack', 'weapons', 'by')
      .wrong(`no key of a weapon with words is ${quoted(by)}; ${suggestion(by, worded)}`);
  }
  if (!rosters) return;
  const isAmong = (name: string, known: readonly string[], at: Place) =>
    known.includes(name) || at.wrong(`the system has no ${quoted(name)}; ${suggestion(name, known)}`);
  const [keys, at] = [{ ...stats, ...weapon }, place.at('rosters')];
  for (const [heading, key] of Object.entries(rosters.headings))
    isAmong(plainKey(key), Object.keys(keys), at.at('headings', heading));
  for (const [key, value] of Object.entries(rosters.none))
    if (isAmong(key, Object.keys(keys), at.at('none', key))) fieldOf(keys[key]!).read(value, at.at('none', key));
  for (const sort of Object.keys(rosters.sorts)) isAmong(sort, sorts ?? [], at.at('sorts', sort));
  const givable = [...Object.keys(stats), ...traits.flatMap(({ name, takes }) => (takes ? name : []))];
  for (const [given, patterns] of Object.entries(rosters.gives)) {
    isAmong(parseTrait(given).name, givable, at.at('gives', given));
    for (const pattern of patterns.filter((each) => !/\bX\b/.test(each)))
      at.at('gives', given).wrong(`${quoted(pattern)} needs an X, where its figure is`);
  }
}

const neededIn = (keys: Keys) =>
  Object.keys(keys).filter((name) => !keys[name]!.optional && fieldOf(keys[name]!).default === undefined);

export function mappingOf({ rosters, stats, weapon, labels, attack }: System): RosterMapping | undefined {
  const needed = { stats: neededIn(stats), weapon: neededIn(weapon).filter((key) => !Object.hasOwn(stats, key)) };
  return rosters && { ...rosters, needed, labels, sortedBy: attack.weapons?.by };
}
