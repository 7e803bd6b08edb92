import type { Dialect, Listed, Upgrade } from '../../../engine/scenario/dialect.ts';

const STATS = ['height', 'speed', 'accuracy', 'defence', 'resilience', 'nerve'];

const SIZE = /\((\d+)(?: ?- ?\d+)?(?: (?:models?|teams?))?\)$/i;

/** "Wardens Unit (5)" is five Wardens, and "Drone (40mm Round Base)" gives its base. */
function named(written: string) {
  const [, models] = SIZE.exec(written) ?? [];
  const [mention = '', base] = /\((\d[^()]*?) base\)/i.exec(written) ?? [];
  const name = written
    .replace(mention, '')
    .replace(SIZE, '')
    .trim()
    .replace(/ Unit$/i, '');
  return { name, base, models: models === undefined ? undefined : Number(models) };
}

/** Firefight lists what a whole unit carries once, so an upgrade must say for itself how many models it touches. */
function upgrade({ name, group, rules, profiles }: Listed): Upgrade | undefined {
  if (/^(additional|extra) /i.test(name) && !profiles.some(({ type }) => /weapon/i.test(type))) return { does: 'add' };
  const [all, models = '1'] = /\(replaces? all weapons(?: o[nf] (\d+) models)?/i.exec(name) ?? [];
  if (all) return { does: 'arm', models: Number(models), replacing: 'all' };
  const [, count = '1', weapon] = /\(replaces? (?:(\d+) |an? |one )?([^()]+)\)/i.exec(name) ?? [];
  if (weapon && !/^all /i.test(weapon)) return { does: 'arm', replacing: { count: Number(count), weapon } };
  if (/personnel/i.test(group) || rules.some((rule) => /^(command|leadership|medic)\b/i.test(rule.name)))
    return { does: 'promote' };
  const armed = profiles.some(({ type }) => /weapon/i.test(type));
  return armed && (/upgrade/i.test(group) || profiles.some((each) => /\(x1\)$/i.test(each.name)))
    ? { does: 'arm' }
    : undefined;
}

/** The lists give no sizes, so a vehicle's is judged by its stats: a drone, a walker, a light hull or a heavy one. */
function hull({ speed, resilience }: Readonly<Record<string, unknown>>, traits: readonly string[]) {
  if (!traits.includes('Vehicle')) return undefined;
  if (Number(resilience) <= 1) return '40mm';
  if (Number(speed) <= 6 && !traits.some((trait) => trait.startsWith('Transport'))) return '60mm';
  return Number(resilience) <= 3 ? '70x110mm' : '90x140mm';
}

const BOTH = {
  needed: () => ['speed', 'defence', 'resilience', 'nerve', 'range', 'dice'],
  zero: ['speed'],
  headings: { ner: 'nerve' },
  classes: ['Vehicle', 'Large Infantry', 'Massive Infantry'],
  faction: (catalogue) => (/\bplague\b/i.test(catalogue) ? ['Plague'] : []),
  named,
  hull,
  // "(X)" marks each firing mode of a weapon that has several, and "(x1)" one that a single model carries.
  weapon: (profile) => ({ ...profile, name: profile.name.replace(/^\(X\) /, '').replace(/ \(x1\)$/i, '') }),
  isMode: (name) => name.startsWith('(X) '),
  rule(name) {
    const [, room, riders] = /^transport \((\d+) ?[-–,] ?(.+) only\)$/i.exec(name) ?? [];
    if (room) return [`Transport (${room})`, `Transport only for ${riders}`];
    return [name.replace(/^(protection) \(x\)$/i, '$1')];
  },
} satisfies Partial<Dialect>;

export const FIREFIGHT_DIALECT: Dialect = {
  ...BOTH,
  game: 'firefight',
  system: /firefight/i,
  stats: [...STATS, 'melee'],
  upgrade,
};

export const WARPATH_DIALECT: Dialect = {
  ...BOTH,
  game: 'warpath',
  system: /^(?!.*firefight).*warpath/i,
  stats: STATS,
  isModel: (name) => /\bteam$/i.test(name),
};
