// VG-MAG-1: a spell is a shot, with the range, dice and traits that it sets.
import type { Scope, TraitEffect, TraitRule } from '../../toolkit.ts';
import { TARGET } from './faction-rules.ts';

interface Card {
  readonly length: 'short' | 'long';
  readonly range?: number;
  readonly dice?: number;
  /** An enemy, if it has a range and this is left out. */
  readonly at?: Scope;
}

const BOOSTED = { when: ['boosted'] };
const HARMLESS: TraitEffect = { change: 'harm', set: 0 };
const NO_SIGHT: TraitEffect = { change: 'sight', set: 0 };
const [ON_A_HIT, ON_A_WOUND, AT_ONCE] = ['hit', 'wound', 'use'].map((event) => ({ event, to: TARGET }));
const FRIEND: Scope = { who: 'side' };

/** Boosted by being cast as a long action, in place of Power. */
const SLOWLY: TraitEffect[] = [
  { ...BOOSTED, change: 'boost-cost', set: 0 },
  { ...BOOSTED, change: 'length', set: 2 },
];

const spellsOf =
  (rule: string) =>
  (name: string, { length, range, dice, at }: Card, ...effects: TraitEffect[]): TraitRule => ({
    name,
    rule,
    action: 'cast',
    worded: true,
    default: length,
    target: range === undefined ? undefined : (at ?? { who: 'enemies' }),
    effects: [
      ...(range === undefined ? [] : [{ change: 'range', set: range }]),
      ...(dice === undefined ? [] : [{ change: 'ranged-dice', set: dice }]),
      ...effects,
    ],
  });

const [shot, jolt, ward] = [spellsOf('VG-MAG-1'), spellsOf('VG-MAG-2'), spellsOf('VG-MAG-3')];
const [wave, spell] = [spellsOf('VG-MAG-4'), spellsOf('VG-MAG-5')];

/** What a spell leaves on a model for the rest of the round. */
const lasting = (name: string, ...effects: TraitEffect[]): TraitRule => ({
  name,
  rule: 'VG-MAG-5',
  ...(/X"/.test(JSON.stringify(effects)) && { takes: 'number', default: '1' }),
  effects,
});

const shockwave = (height: string): TraitEffect => ({
  event: 'use',
  to: { who: 'others', within: 3, when: [height] },
  do: ['repel'],
  amount: 3,
});

const veil = (within: number): TraitEffect => ({
  to: { who: 'side', within },
  roll: ['hit'],
  whose: 'enemy',
  modify: '-X',
});

// prettier-ignore
export const SPELLS: readonly TraitRule[] = [
  shot('Fireball', { length: 'short', range: 9, dice: 2 }, { ...BOOSTED, grant: ['Breath'] }),
  shot('Lightning Bolt', { length: 'long', range: 12, dice: 3 }, { grant: ['Piercing (1)', 'Marksman'] }, { ...BOOSTED, change: 'boost-cost', set: 2 }, { ...BOOSTED, grant: ['Area Effect (2" / 2D8)'] }),
  shot('Zap', { length: 'short', range: 12, dice: 3 }, { ...BOOSTED, grant: ['Piercing (1)'] }),
  jolt('Hammer', { length: 'long', range: 9, dice: 2 }, HARMLESS, { ...ON_A_HIT, do: ['knock-down'] }),
  jolt('Stun', { length: 'short', range: 12, dice: 2 }, HARMLESS, { ...ON_A_HIT, do: ['fatigue'] }),
  jolt('Windblast', { length: 'long', range: 9, dice: 3 }, HARMLESS, { ...ON_A_HIT, do: ['push'], amount: 3, 'for-each': 'hit' }),
  jolt('Mind Storm', { length: 'long', range: 6, dice: 2 }, NO_SIGHT, { grant: ['Piercing (1)'] }),
  ward('Heal', { length: 'short', range: 6, at: { who: 'friends', when: ['hurt'] } }, { ...AT_ONCE, dice: 3, needs: 5, do: ['heal'] }),
  ward('Shield', { length: 'short' }, { event: 'use', grant: ['Shielded'] }),
  { ...lasting('Shielded', { grant: ['Stealthy'] }, { change: 'armour', add: -1 }), rule: 'VG-MAG-3' },
  wave('Shockwave', { length: 'long' }, { ...shockwave('height-2'), unless: ['boosted'] }, { ...shockwave('height-3'), ...BOOSTED }),

  spell('Adrenaline Shot', { length: 'short', range: 9, dice: 2, at: FRIEND }, HARMLESS, { ...ON_A_HIT, grant: ['Roused (1)'], 'for-each': 'hit' }),
  lasting('Roused', { change: 'nerve', add: '-X' }, { change: 'armour', add: '-X' }),
  spell('Celestial Screen', { length: 'short', range: 6, at: FRIEND }, { ...AT_ONCE, grant: ['Screened'] }),
  lasting('Screened', { change: 'armour', add: -1, 'at-least': 2 }),
  spell('Crushing Pressure', { length: 'long', range: 6, dice: 3 }, { grant: ['Piercing (1)'] }, { ...ON_A_WOUND, grant: ['Pinned'] }),
  lasting('Pinned', { change: 'speed', set: 0 }),
  spell('Fear the Darkness', { length: 'long', range: 12, dice: 1 }, NO_SIGHT, HARMLESS, { ...ON_A_HIT, do: ['activate', 'fatigue'] }, { ...ON_A_HIT, test: 'nerve', do: ['knock-down'] }),
  spell('Flame Tongue', { length: 'short', range: 3, dice: 1 }, { grant: ['Breath', 'Piercing (4)'] }),
  spell('Hold Fast', { length: 'short', range: 9, at: FRIEND }, ...SLOWLY, { ...AT_ONCE, unless: ['boosted'], grant: ['Holding Fast (1)'] }, { ...AT_ONCE, ...BOOSTED, grant: ['Holding Fast (2)'] }),
  lasting('Holding Fast', { roll: ['nerve'], modify: 'X' }, { roll: ['armour'], dice: 'X' }),
  spell('Illusory Bombard', { length: 'long', range: 9, dice: 2 }, { grant: ['Piercing (1)', 'Area Effect (2" / 1D8)'] }),
  { ...spell('Instil Courage', { length: 'short', range: 9, at: FRIEND }, { ...AT_ONCE, grant: ['Stubborn', 'Steady'] }), aliases: ['Instill Courage'] },
  spell("Kyron's Curse", { length: 'short', range: 9, dice: 3 }, HARMLESS, { ...ON_A_HIT, grant: ['Slowed (+2)'], 'for-each': 'hit' }),
  lasting('Slowed', { change: 'speed', add: '-X' }),
  spell('Mist of Faith', { length: 'short' }, ...SLOWLY, { event: 'use', unless: ['boosted'], grant: ['Misted (1)'] }, { ...BOOSTED, event: 'use', grant: ['Misted (2)'] }),
  lasting('Misted', veil(6)),
  spell('Sand Storm', { length: 'long', range: 12, dice: 3 }, { grant: ['Piercing (1)'] }, { ...ON_A_WOUND, do: ['fatigue'] }),
  spell('Shimmer', { length: 'long' }, { event: 'use', grant: ['Shimmering'] }),
  lasting('Shimmering', veil(9)),
  spell('Shrivel', { length: 'short', range: 9, dice: 2 }, HARMLESS, ...SLOWLY, { ...BOOSTED, change: 'ranged-dice', add: 1 }, { ...ON_A_HIT, grant: ['Enfeebled (+1)'], 'for-each': 'hit' }),
  lasting('Enfeebled', { roll: ['hit'], modify: '-X' }),
  spell('Torment', { length: 'short', range: 6, at: { who: 'enemies', when: ['unengaged'] } }, { ...AT_ONCE, test: 'nerve', do: ['wound'] }, { ...AT_ONCE, test: 'nerve', do: ['wound'] }),
  spell("Water's Blessing", { length: 'long', range: 6, dice: 3, at: FRIEND }, HARMLESS, { ...ON_A_HIT, grant: ['Blessed by Water'] }),
  lasting('Blessed by Water', { grant: ['Pathfinder', 'Vicious'] }, { roll: ['hit'], when: ['melee'], unless: ['retaliating'], dice: 1 }),
  spell('Weeping Sores', { length: 'short', range: 12, dice: 1 }, { ...ON_A_HIT, grant: ['Enfeebled (+1)'] }),
  spell("Winter's Bite", { length: 'long', range: 12, dice: 3 }, { ...ON_A_WOUND, do: ['knock-down', 'fatigue'] }),
];
