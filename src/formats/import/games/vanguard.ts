import type { Dialect, ListedProfile } from '../../../engine/scenario/dialect.ts';

/** Bases are square, and given by their side. */
function base(written: string) {
  if (/^cav(alry)?\.?( base)?$/i.test(written)) return { base: '25x50mm' };
  const [, side, other] = /^(\d+) ?(?:mm)?(?: ?(?:\/|or) ?(\d+) ?(?:mm)?)?$/i.exec(written) ?? [];
  if (!side) return { base: written };
  return { base: `${side}mm square`, note: other && `its base may be ${side} or ${other} mm; ${side} mm was taken` };
}

/** A weapon with dice of its own lists them among its rules: "Piercing (1), 4D8, Reload". */
function weapon(profile: ListedProfile): ListedProfile {
  const cells = profile.cells.flatMap(([heading, value]): ListedProfile['cells'] => {
    const [dice] = (heading === 'Rules' && /(?<=^|, ?)\d+D\d+(?= ?,|$)/i.exec(value)) || [];
    return dice
      ? [
          [heading, value.replace(dice, '')],
          ['Dice', dice],
        ]
      : [[heading, value]];
  });
  return { ...profile, cells };
}

function role({ type, cells }: ListedProfile) {
  if (/promod/i.test(type)) return 'adjustment';
  // An item that is used up is a choice for its owner to make, and no part of every attack.
  const isUsedUp = cells.some(([heading, value]) => heading === 'Notes' && /single use|once per game/i.test(value));
  return isUsedUp || /spell|area effect/i.test(type) ? 'action' : undefined;
}

/** These change stats by a profile of their own, so that only their base and their ban on flying are left to say. */
const MOUNT = /^(common|rare) mount$/i;

function rule(written: string): string[] {
  const name = written.replace(/^(equipment|weapon) - /i, '');
  return /^(rule check|items warning) - /i.test(name) ? [] : [MOUNT.test(name) ? 'Mounted' : name];
}

export const VANGUARD_DIALECT: Dialect = {
  game: 'vanguard',
  system: /vanguard/i,
  stats: ['speed', 'melee', 'ranged', 'armour', 'nerve', 'wounds', 'height', 'ranged-dice', 'melee-dice'],
  needed: (values) => [
    'speed',
    'armour',
    'nerve',
    'wounds',
    'melee-dice',
    'range',
    ...(values['melee-dice'] ? ['melee'] : []),
  ],
  zero: ['speed', 'melee-dice', 'ranged-dice'],
  // A card has Me and Ra for the targets, and Melee and Ranged for the dice.
  headings: { melee: 'melee-dice', ranged: 'ranged-dice', 'dice-roll': 'dice', alignment: '' },
  classes: ['Grunt', 'Warrior', 'Support', 'Command', 'Spellcaster', 'Large'],
  singles: true,
  base,
  weapon,
  role,
  upgradeName: (name) => name.replace(/^\d+ ?pts? - /i, '').replace(/ ?\((common|rare|unique)\)$/i, ''),
  rule,
  baseWith: ({ name }) => (MOUNT.test(name) ? '25x50mm' : undefined),
};
