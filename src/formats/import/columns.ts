import leven from 'leven';
import type { Problem } from '../../engine/errors.ts';
import { plainKey, quoted, suggestion, titleOf } from '../../engine/wording.ts';
import { meaningOfHeading, keyOf, type Reader, TRAIT_HEADINGS } from './cells.ts';

/** What a spreadsheet's column holds. */
export interface Column {
  readonly of: 'unit' | 'stats' | 'weapon';
  readonly key: string;
}

const UNIT: Readonly<Record<string, readonly string[]>> = {
  name: ['unit', 'unit-name', 'model', 'model-name', 'profile', 'fighter', 'character'],
  member: [],
  side: ['army', 'faction', 'warband'],
  models: ['size', 'unit-size', 'count', 'number', 'qty', 'quantity', 'teams'],
  base: ['base-size'],
  points: ['pts', 'cost'],
  traits: TRAIT_HEADINGS,
};

const WEAPON: Readonly<Record<string, readonly string[]>> = {
  count: ['carried-by', 'carriers'],
  'mode-of': [],
  traits: TRAIT_HEADINGS,
};

const keyAmong = (keys: typeof UNIT, plain: string) =>
  Object.keys(keys).find((key) => key === plain || keys[key]!.includes(plain));

/** The columns of a template, in order, with their headings. */
export function columnsFor({ ruleset: { fields } }: Reader): (Column & { heading: string })[] {
  const label = (of: 'stats' | 'weapon', key: string) => {
    const given = fields[of][key]!.label;
    return given && /^[\w -]+$/.test(given) && keyOf(fields[of], given) === key ? given : titleOf(key);
  };
  const unit = (key: string) => ({ of: 'unit', key, heading: titleOf(key) }) as const;
  const weapon = (key: string, heading: string) => ({ of: 'weapon', key, heading }) as const;
  const isShared = (key: string) => keyOf(fields.stats, key) ?? keyAmong(UNIT, key);
  return [
    ...['name', 'models', 'base', 'points'].map(unit),
    ...Object.keys(fields.stats).map((key) => ({ of: 'stats', key, heading: label('stats', key) }) as const),
    unit('traits'),
    weapon('name', 'Weapon'),
    ...Object.keys(fields.weapon).map((key) =>
      weapon(key, isShared(key) ? `Weapon ${key.replaceAll('-', ' ')}` : label('weapon', key)),
    ),
    weapon('count', 'Carried by'),
    weapon('mode-of', 'Mode of'),
    weapon('traits', 'Weapon traits'),
    unit('member'),
  ];
}

/** What a heading could mean, the likeliest first. After the Weapon column, a weapon's keys come before a model's. */
function meanings(written: string, reader: Reader, afterWeapon: boolean): Column[] {
  const { stats, weapon } = reader.ruleset.fields;
  // As in "Spd." and "Range (inches)".
  const plain = plainKey(
    written
      .slice(0, 80)
      .replace(/\([^()]*\)\s*$/, '')
      .replace(/[.:*]\s*$/, ''),
  );
  const as = (of: Column['of'], key: string | undefined) => (key ? [{ of, key }] : []);
  const ofWeapon = (heading: string) => as('weapon', keyOf(weapon, heading) ?? keyAmong(WEAPON, heading));
  if (['weapon', 'weapons', 'weapon-name'].includes(plain)) return as('weapon', 'name');
  const ofModel = [
    ...as('stats', keyOf(stats, plain)),
    ...as('stats', meaningOfHeading(reader.dialect, plain)),
    ...as('unit', keyAmong(UNIT, plain)),
  ];
  if (plain.startsWith('weapon-')) return [...ofModel, ...ofWeapon(plain.slice('weapon-'.length))];
  // A lone Traits column is the unit's wherever it stands; Special is what the rulebooks call a weapon's.
  const isWeapons = afterWeapon && (plain === 'special' || !keyAmong(UNIT, plain));
  return isWeapons ? [...ofWeapon(plain), ...ofModel] : [...ofModel, ...ofWeapon(plain)];
}

export interface Header {
  readonly headings: readonly string[];
  readonly columns: readonly (Column | undefined)[];
  /** By column: headings that are wrong, and ones that are only no business of ours. */
  readonly faults: readonly (Pick<Problem, 'message'> & { readonly index: number })[];
  readonly ignored: readonly number[];
}

/** Reads a row as headings. */
export function headerOf(row: readonly string[], reader: Reader): Header {
  const weaponAt = row.findIndex((heading) =>
    meanings(heading, reader, false).some(({ of, key }) => of === 'weapon' && key === 'name'),
  );
  // Beside a column for the unit's traits, Special is the weapon's wherever it stands.
  const hasBoth = row.filter((heading) => TRAIT_HEADINGS.includes(plainKey(heading))).length > 1;
  const isWeapons = (heading: string, index: number) =>
    index > weaponAt || (hasBoth && plainKey(heading) === 'special');
  const options = row.map((heading, index) => meanings(heading, reader, weaponAt >= 0 && isWeapons(heading, index)));
  const [columns, taken] = [row.map((): Column | undefined => undefined), new Set<string>()];
  // Headings with one meaning are settled first: beside Me, Melee can only be the dice.
  for (const index of [...row.keys()].toSorted((a, b) => options[a]!.length - options[b]!.length)) {
    const column = (columns[index] = options[index]!.find(({ of, key }) => !taken.has(`${of}.${key}`)));
    if (column) taken.add(`${column.of}.${column.key}`);
  }
  const absent = columnsFor(reader).flatMap(({ of, key, heading }) => (taken.has(`${of}.${key}`) ? [] : heading));
  const isSlip = (heading: string) =>
    absent.some(
      (each) =>
        leven(plainKey(each), plainKey(heading.slice(0, 80))) <= (each.length > 6 ? 2 : Number(each.length > 3)),
    );
  const [faults, ignored] = [[] as Header['faults'][number][], [] as number[]];
  row.forEach((heading, index) => {
    if (columns[index] || !heading || meaningOfHeading(reader.dialect, heading) === '') return;
    if (options[index]!.length > 0) faults.push({ index, message: `${quoted(heading)} repeats another column` });
    else if (isSlip(heading))
      faults.push({ index, message: `unknown heading ${quoted(heading)}; ${suggestion(heading, absent)}` });
    else ignored.push(index);
  });
  return { headings: row, columns, faults, ignored };
}
