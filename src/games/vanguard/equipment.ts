// VG-ABL-1: equipment.
import type { TraitEffect, TraitRule } from '../../toolkit.ts';
import { always, TARGET } from './faction-rules.ts';

const once = (name: string, ...effects: TraitEffect[]): TraitRule => ({
  ...always(name, ...effects),
  optional: true,
  uses: 1,
  per: 'game',
});

const ARROW = { when: ['shooting'], unless: ['casting'] };
const FATIGUES = { when: ['melee'], to: TARGET, do: ['fatigue'] };

// prettier-ignore
export const EQUIPMENT: readonly TraitRule[] = [
  { ...once('Bandages', { event: 'use', to: { who: 'self', when: ['hurt'] }, needs: 4, do: ['heal'] }), action: 'use' },
  once('Bodkin Arrow', { ...ARROW, grant: ['Piercing (+1)'] }),
  { name: 'Crude Throwing Knife', rule: 'VG-ABL-1', text: 'It is the weapon of that name.' },
  always('Halberd', { when: ['charging'], grant: ['Crushing Strength (1)', 'Vicious'] }, { whose: 'enemy', when: ['melee'], unless: ['rear'], remove: ['Cavalry', 'Expert Rider'] }),
  always('Heavy Weapon', { grant: ['Crushing Strength (1)'] }),
  always('Large Shield', { grant: ['Defender'] }),
  always('Mounted', { remove: ['Fly'] }),
  always('Net', { roll: ['armour'], whose: 'enemy', when: ['break-away'], dice: 1 }),
  once('Sheaf of Arrows', { ...ARROW, roll: ['hit'], dice: 1 }),
  always('Skullhunter', { ...FATIGUES, event: 'wound' }),
  always('Spear', { to: { who: 'friends', within: 2, while: ['unengaged'] }, roll: ['hit'], when: ['melee'], unless: ['retaliating'], dice: 1 }),
  always('Trident', { ...FATIGUES, event: 'hit' }),
  always('Wicked Dagger', { when: ['melee'], grant: ['Sneaky'] }),
];
