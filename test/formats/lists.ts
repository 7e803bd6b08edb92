// Invented lists, written as BattleScribe and New Recruit write theirs.
import { importArmy } from '../../src/import.ts';

const escaped = (text) => String(text).replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;');

/** An element from an object: arrays are lists of elements, `$text` and `description` are text, and the rest are attributes. */
export function xml(kind, { $text = '', description, ...keys }) {
  const given = Object.entries(keys).filter(([, value]) => value !== undefined);
  const attributes = given.flatMap(([key, value]) => (Array.isArray(value) ? [] : ` ${key}="${escaped(value)}"`));
  const itemOf = (list) =>
    list
      .replace(/^shared(.)/, (_, first) => first.toLowerCase())
      .replace(/ies$/, 'y')
      .replace(/s$/, '');
  const lists = given.flatMap(([key, value]) =>
    Array.isArray(value) ? `\n<${key}>${value.map((item) => `\n${xml(itemOf(key), item)}`).join('')}</${key}>` : [],
  );
  const text = description === undefined ? escaped($text) : `<description>${escaped(description)}</description>`;
  return `<${kind}${attributes.join('')}>${text}${lists.join('')}</${kind}>`;
}

/** In format 2.03. A characteristic's id is its heading. */
export const profile = (name, typeName, cells, more = {}) => ({
  id: name,
  name,
  typeName,
  characteristics: Object.entries(cells).map(([heading, $text]) => ({ name: heading, typeId: heading, $text })),
  ...more,
});

const TROOPER = { Height: 2, Spd: 6, Mel: '4+', Acc: '4+', Def: '5+', Res: 1, Ner: 3 };
export const trooper = (name, cells = {}, more = {}) => profile(name, 'Unit', { ...TROOPER, ...cells }, more);
export const weapon = (name, Range, Dice = 1, AP = '-', Special = '-') =>
  profile(name, 'Weapon', { Range, Dice, AP, Special });

export const points = (value) => [{ name: 'pts', typeId: 'pts', value }];
export const bound = (type, value, more = {}) => ({
  id: type,
  type,
  value,
  field: 'selections',
  scope: 'parent',
  ...more,
});
export const link = (type, targetId, more = {}) => ({ id: `to ${targetId}`, name: targetId, type, targetId, ...more });
export const set = (field, value, more = {}) => ({ type: 'set', field, value, ...more });
export const entry = (name, type, more = {}) => ({ id: `entry ${name}`, name, type, ...more });

/** An upgrade that must be taken. */
export const issued = (name, more = {}) =>
  entry(name, 'upgrade', { constraints: [bound('min', 1), bound('max', 1)], ...more });
export const armedWith = (arm) => issued(arm.name, { profiles: [arm] });

/** A file in XML, with the same in New Recruit's JSON. */
const dataFile = (name, kind, keys) => ({ name, content: xml(kind, keys), json: JSON.stringify({ [kind]: keys }) });

export const system = (name, more = {}) =>
  dataFile('game.gst', 'gameSystem', { id: 'system', name, battleScribeVersion: '2.03', ...more });

export const catalogue = (more, name = 'Marsh Clans') =>
  dataFile(`${name}.cat`, 'catalogue', {
    id: name,
    name,
    battleScribeVersion: '2.03',
    gameSystemId: 'system',
    ...more,
  });

export const pick = (name, type, number, more = {}) => ({ name, type, number, ...more });
export const carrying = (arm, number = 1, name = arm.name) => pick(name, 'upgrade', number, { profiles: [arm] });
export const rosterKeys = (gameSystemName, selections) => ({
  name: 'Raid',
  gameSystemName,
  forces: [{ name: 'Force', selections }],
});
export const roster = (game, selections) => ({
  name: 'raid.ros',
  content: xml('roster', rosterKeys(game, selections)),
});

/** Without the note on missing bases, which nearly every list here would have. */
export async function imported(files, game?) {
  const army = await importArmy([files].flat(), { game });
  return { ...army, notes: army.notes.filter(({ name }) => name !== 'Bases') };
}
export const sheet = (content, game = 'firefight') => imported({ name: 'list.csv', content }, game);

/** What an import is refused with. */
export const refusal = (promise) =>
  promise.then(
    () => 'nothing was refused',
    (error) => (error.name === 'InputError' ? error.message : Promise.reject(error)),
  );

/** How many models have each weapon. */
export function weaponsOf({ models, weapons, members }) {
  const counts = {};
  const plain = models - members.reduce((sum, member) => sum + (member.weapons ? member.count : 0), 0);
  for (const { count, weapons: carried = [] } of [{ count: plain, weapons }, ...members])
    for (const arm of carried) counts[arm.name] = (counts[arm.name] ?? 0) + (arm.count ?? count);
  return counts;
}
