// VG-ABL-1: abilities that Power pays for. The figure in the brackets is the cost.
import type { TraitEffect, TraitRule } from '../../toolkit.ts';
import { always, TARGET } from './faction-rules.ts';

/** VG-ABL-2: once a round, unless its `terms` say otherwise. */
function paid(name: string, cost: number, terms: Partial<TraitRule>, ...effects: TraitEffect[]): TraitRule {
  return { ...always(name, ...effects), takes: 'number', default: `${cost}`, cost: 'X', uses: 1, ...terms };
}

const [FREE, ANY_TURN] = [{ action: 'use' }, { action: 'turn' }];

/** An ability that is used as the model activates. */
const WAKING = { event: 'use', near: { who: 'self', when: ['waking'] } } as const;

const IN_MELEE = { when: ['melee'] };
const BURNS: TraitEffect = { event: 'use', do: ['hit'], amount: 2, with: ['Piercing (1)'] };

const quickCast = (name: string, weapon?: string) =>
  paid(name, 1, {}, { change: 'length', add: -1, 'at-least': 1, when: ['casting'], weapon });

const rangeBoost = (cost: number): TraitRule => ({
  ...always(`Range Boost (${cost})`, { change: 'range', add: 3 * cost, when: ['casting'] }),
  cost,
  uses: 1,
});

// prettier-ignore
export const ABILITIES: readonly TraitRule[] = [
  // Its cost is that of the group action that it is.
  { ...always('Alpha Howl!', { to: { who: 'side', when: ['group'], while: ['leading'] }, grant: ['Bloodlust'] }), takes: 'number', default: '2' },
  paid('Blazing Parry', 2, {}, { event: 'attacked', when: ['retaliating'], to: TARGET, do: ['foil', 'activate', 'fatigue'] }),
  paid('Bounder', 1, FREE, { ...WAKING, grant: ['Bounding'] }),
  always('Bounding', { grant: ['Fly'] }),
  paid('Cackle!', 1, FREE, { ...WAKING, grant: ['Cackling'] }),
  always('Cackling', { change: 'casts', add: 1 }),
  paid('Cause Fear', 2, FREE, { ...WAKING, to: { who: 'enemies', within: 6 }, test: 'nerve', do: ['fatigue'] }),
  paid('Crafty Tactics', 1, { ...ANY_TURN, target: { who: 'friends', within: 6, when: ['fatigued'], while: ['fresh'] } }, { event: 'use', to: TARGET, do: ['recover'] }),
  paid('Curse', 1, {}, { event: 'wounded', to: TARGET, grant: ['Cursed'] }),
  always('Cursed', { roll: ['hit', 'armour', 'nerve'], modify: -1 }),
  paid('Dead Presence', 1, { ...FREE, target: { who: 'enemies', within: 4 } }, { ...WAKING, to: TARGET, test: 'nerve', modify: -1, do: ['activate'] }),
  quickCast('Draw Dark Power'),
  paid('Earth Shaking Charge', 2, {}, { event: 'charge', to: TARGET, test: 'nerve', modify: -2, do: ['fatigue', 'no-retaliation'] }),
  paid('Entangle', 1, {}, { ...IN_MELEE, grant: ['Parry'] }),
  paid('Evade', 1, {}, { roll: ['armour'], when: ['break-away'], automatic: 'all' }, { event: 'break-away', do: ['brace'] }),
  paid('Evasion', 1, FREE, { ...WAKING, grant: ['Dodge', 'Parry'] }),
  paid('Extend Protection', 1, { ...FREE, target: { who: 'friends', within: 6 } }, { event: 'use', near: { who: 'self', having: ['Shielded'] }, to: TARGET, grant: ['Shielded'] }),
  paid('Famulus', 2, {}, { roll: ['hit'], when: ['casting'], reroll: 'failures' }),
  paid('Fiery Breath', 1, {}, { when: ['shooting'], weapon: 'Firebolt', grant: ['Breath'], remove: ['Piercing'] }),
  paid('For the Kingdom!', 1, ANY_TURN, { event: 'use', to: { who: 'friends', within: 9, having: ['Human'], when: ['standing', 'unengaged'] }, do: ['approach'] }),
  paid('Frenzy', 1, {}, { ...IN_MELEE, unless: ['retaliating'], roll: ['hit'], dice: 2 }, { ...IN_MELEE, unless: ['retaliating'], change: 'bonus-dice', set: 0 }),
  paid('Gun Smoke', 2, {}, { event: 'attack', weapon: 'Pistol', grant: ['Stealthy', 'Dodge'] }),
  paid('Howl!', 1, FREE, { event: 'use', to: { who: 'friends', within: 6, having: ['Mawbeast'], when: ['standing', 'unengaged'], unless: ['fatigued', 'activated'] }, do: ['approach'] }),
  paid('Ice Blast', 1, {}, { ...IN_MELEE, event: 'knock-down', to: TARGET, test: 'nerve', do: ['fatigue'] }),
  paid('Icy Breath', 2, { action: 'shoot' }, { change: 'range', set: 9 }, { change: 'ranged-dice', set: 3 }, { change: 'ranged', set: 5 }, { grant: ['Breath', 'Piercing (1)'] }),
  paid('Inner Fire', 2, FREE, { ...WAKING, grant: ['Ablaze Within'] }),
  always('Ablaze Within', { change: 'armour', add: -2, 'at-least': 3 }),
  quickCast('Lash', 'Lightning Bolt'),
  paid('Lead by Example', 2, {}, { ...IN_MELEE, event: 'kill', to: { who: 'side', within: 6, having: ['Knight'], when: ['fatigued'] }, do: ['recover'] }),
  paid('Leaping Firebolt', 1, {}, { change: 'range', add: 3, weapon: 'Firebolt' }),
  quickCast("Nature's Boon"),
  paid("Nature's Inferno", 2, {}, { weapon: 'Elemental Fire', grant: ['Piercing (1)'] }),
  paid('Ordeal of Fire', 2, { ...FREE, per: 'game' }, { ...BURNS, to: { who: 'enemies', within: 2 } }, { ...BURNS, to: { who: 'friends', within: 2, lacking: ['Salamander', 'Fire Elemental'] } }),
  paid('Poison Blades', 1, {}, { weapon: 'Throwing Knife', grant: ['Piercing (1)'] }),
  paid('Raking Claws', 1, { uses: undefined }, { ...IN_MELEE, grant: ['Crushing Strength (+1)'] }),
  rangeBoost(1),
  rangeBoost(2),
  paid('Rapid Fire', 2, {}, { change: 'second-target', set: 3, when: ['shooting'], unless: ['casting', 'group', 'extra-action'] }),
  paid('Sharp Shooter', 1, {}, { weapon: 'Bow', grant: ['Piercing (X)'] }),
  paid('Slamback', 1, {}, { when: ['retaliating'], grant: ['Crushing Strength (2)'] }),
  paid('Smite!', 2, {}, { ...IN_MELEE, grant: ['Crushing Strength (4)'] }),
  { ...always('Soul Thirst', { change: 'length', set: 1 }, { event: 'use', grant: ['Thirsting'] }), ...FREE, worded: true },
  always('Thirsting', { ...IN_MELEE, to: { who: 'friends', within: 6, having: ['Nightstalker'] }, unless: ['retaliating'], roll: ['hit'], dice: 1 }),
  paid('Spell Siphon', 2, {}, { change: 'borrow-range', set: 9, when: ['casting'] }),
  paid('Strength of Korgaan', 2, {}, { event: 'falling', do: ['stay-standing'] }),
  paid('The Binding', 1, {}, { event: 'extra-action', to: { who: 'self', when: ['hurt'] }, do: ['heal'] }),
  paid("They're Inside My Armour!", 2, {}, { ...IN_MELEE, roll: ['hit'], outright: [2, 3, 4, 5, 6, 7, 8] }),
  paid('Tongue Lash', 2, { action: 'shoot' }, { change: 'length', set: 0 }, { change: 'range', set: 9 }, { change: 'ranged-dice', set: 2 }, { change: 'harm', set: 0 }, { event: 'hit', to: { who: 'target', lacking: ['Large'] }, do: ['pull'] }),
  paid('Wail', 2, FREE, { ...WAKING, to: { who: 'enemies', within: 6, when: ['standing', 'unengaged'] }, test: 'nerve', do: ['flee'] }),
];
