import { check, odds } from '../../../src/index.ts';

const STATS = { speed: 6, melee: 4, accuracy: 4, defence: 4, resilience: 1, nerve: 3, height: 2 };
export const BLADE = { name: 'Blade', range: 'assault', dice: 1 };
export const RIFLE = { name: 'Rifle', range: 24, dice: 1 };

/** A unit on bases one inch across, so that gaps are easy to read. Its side is the first word of its name. */
export function unit(name, more: Record<string, any> = {}) {
  const models = more.at?.length ?? 1;
  const side = name.split(' ')[0].toLowerCase();
  return { name, side, models, base: '25.4mm', weapons: [BLADE, RIFLE], ...more, stats: { ...STATS, ...more.stats } };
}

export const red = (more?) => unit('Red', more);
export const blue = (more?) => unit('Blue', more);

export const box = (kind, [left, bottom, right, top], more = {}) => ({
  name: kind,
  kind,
  height: 1,
  outline: [
    [left, bottom],
    [right, bottom],
    [right, top],
    [left, top],
  ],
  ...more,
});

/** Actions on a table. Each is Red's unless it says otherwise. */
export const script = (units, actions, { terrain = [], game = 'firefight', ...more }: Record<string, any> = {}) => ({
  game,
  table: { size: [48, 48], terrain },
  units,
  actions: actions.map((action) => ({ unit: 'Red', ...action })),
  ...more,
});

/** The rule that refuses these actions, or "legal". */
export function ruling(...given: Parameters<typeof script>) {
  const verdict = check(script(...given));
  return verdict.legal ? 'legal' : verdict.rule;
}

export const move = (...paths) => ({ do: 'move', paths });
export const double = (...paths) => ({ do: 'double-move', paths });

/** Red against Blue. */
export const question = (units, fight = {}, more = {}) => ({
  game: 'firefight',
  units,
  fight: { attacker: 'Red', defender: 'Blue', ...fight },
  ...more,
});

export const asked = (...given: Parameters<typeof question>) => odds(question(...given));

export const WARPATH = { game: 'warpath' };
