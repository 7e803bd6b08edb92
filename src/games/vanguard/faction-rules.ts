// VG-ABL-1: rules that a model always has.
import { noBearing, type TraitEffect, type TraitRule } from '../../toolkit.ts';

export const always = (name: string, ...effects: TraitEffect[]): TraitRule => ({ name, rule: 'VG-ABL-1', effects });

export const TARGET = { who: 'target' } as const;

const HARD_TO_HIT: TraitEffect = { roll: ['hit'], whose: 'enemy', when: ['melee'], modify: -1 };
const BONUS_DIE: TraitEffect = { roll: ['hit'], unless: ['retaliating'], dice: 1 };

const near = (kind: string, within?: number) => ({ who: 'friends', within, having: [kind] }) as const;

// prettier-ignore
export const FACTION_RULES: readonly TraitRule[] = [
  { name: 'All-seeing', rule: 'VG-ABL-1', text: 'It sees into its rear arc too.' },
  { name: 'Attack - Firebolt', rule: 'VG-ABL-1', text: 'It is the weapon of that name.' },
  always('Attack - Elemental Fire', { change: 'ranged', set: 5, weapon: 'Elemental Fire' }, { roll: ['hit'], cap: 0, when: ['shooting'], weapon: 'Elemental Fire' }),
  always('Bane Chant', { to: { who: 'friends', within: 6, having: ['Nightstalker'] }, grant: ['Vicious'] }),
  always('Blazing Brands', { near: near('Firebrand'), grant: ['Stubborn'] }),
  always('Bounty Hunter', { event: 'kill', do: ['recover'] }),
  { ...always('Combined Fire', { roll: ['hit'], when: ['shooting', 'together'], dice: 1 }), aliases: ['Tribal Hunter Shooting'] },
  always('Death from Above', { near: { who: 'self', having: ['Bounding'] }, when: ['charging'], grant: ['Crushing Strength (2)'] }),
  always('Defensive Toxins', { event: 'end-phase', to: { who: 'enemies', within: 0 }, do: ['hit'], with: ['Crushing Strength (2)'] }),
  always('Devastating Charge', { when: ['charging'], grant: ['Crushing Strength (2)'] }),
  always('Direct Effort', { ...BONUS_DIE, to: { who: 'friends', having: ['Skeleton', 'Revenant'], when: ['group'], while: ['group'] } }),
  always('Djinn Unleashed', { event: 'removed', to: { who: 'others', within: 3 }, do: ['hit'] }),
  always('Expert Rider', { roll: ['hit'], when: ['melee', 'as-tall'], modify: 1 }),
  always('Eye in the Sky', { to: { who: 'enemies', within: 9 }, grant: ['Spotted'] }, { to: { who: 'friends' }, roll: ['hit'], when: ['obscured'], against: 'Spotted', modify: 1 }),
  { name: 'Spotted', rule: 'VG-ABL-1', text: 'It is within 9 inches of an enemy with Eye in the Sky.' },
  always('Fancy Swordplay', HARD_TO_HIT),
  always('Fatal Attraction', { to: { who: 'enemies', within: 3 }, roll: ['hit'], when: ['melee'], modify: -1 }),
  always('Fluid Defence', { to: { who: 'side', within: 2, having: ['Warrior'] }, grant: ['Parry'] }),
  always('Gobble', ...['Grunt', 'Warrior'].map((against) => ({ event: 'hit', when: ['melee', 'all-hit', 'height-2'], against, to: TARGET, do: ['remove'] }))),
  always('Helping Hand', { event: 'activation', unless: ['activated'], needs: 7, do: ['power'] }),
  always('Implacable', { event: 'falling', do: ['stay-standing'] }),
  always("Kraken's Call", { to: { who: 'side', within: 6 }, grant: ['Unbreakable', 'Bloodlust'] }),
  always("Kyron's Blessing", { near: near('Water Elemental', 6), change: 'armour', add: -1 }),
  always('Point to Prove', { near: near('Centaur Chief', 6), change: 'survival', set: 1 }),
  always('Pup and Over', { when: ['shooting'], against: 'Spotted', grant: ['Marksman'] }),
  always('Rabble Rouser', { to: { who: 'friends', within: 6, having: ['Goblin'] }, change: 'nerve', add: -1 }),
  always('Reactive Bite', { roll: ['hit'], when: ['retaliating'], dice: 1 }),
  always('Riposte', { event: 'missed', when: ['melee'], unless: ['retaliating'], do: ['free-retaliation'] }),
  always('Smokebombs', { roll: ['armour'], when: ['break-away'], automatic: 'all' }),
  always('Stay in Line!', { near: near('Slave Driver', 6), roll: ['nerve'], automatic: 'all' }),
  always('Vengeful Spirits', { event: 'removed', to: { who: 'enemies', within: 0 }, test: 'nerve', do: ['wound'] }),
  always('Vicious Swipe', { roll: ['armour'], whose: 'enemy', when: ['break-away'], modify: -1 }),
  always('Whirlwind of Steel', HARD_TO_HIT),
  ...noBearing('VG-ABL-1', 'it only says what a warband may take', [
    'Feet Firmly on the Ground', 'Gifts of Korgaan', 'Limited Capability', 'No Cavalry', 'No Large', 'No Spellcasters', 'Pack Leader', "Talannar's Pack",
  ]),
  ...noBearing('VG-ABL-1', 'it only says how the model is hired and ranked', ['Salamander Legend']),
];
