import type { TraitEffect, TraitRule } from '../../toolkit.ts';
import { ABILITIES } from './abilities.ts';
import { EQUIPMENT } from './equipment.ts';
import { FACTION_RULES } from './faction-rules.ts';
import { SPELLS } from './spells.ts';

const trait = (name: string, rule: string, ...effects: TraitEffect[]): TraitRule => ({ name, rule, effects });

const throughArmour = (name: string, when: string): TraitRule => ({
  // VG-ARC-4: 1 more on the Armour number is 1 less on the die.
  ...trait(name, 'VG-TRT-1', { roll: ['armour'], whose: 'enemy', when: [when], modify: '-X' }),
  takes: 'number',
});

const powerDice = (colour: string): TraitRule => ({
  name: `Power Dice ${colour}`,
  aliases: [`${colour} Power Dice`, `${colour} Power Die`],
  rule: 'VG-RND-5',
  takes: 'number',
  default: '1',
});

const inspiring = (name: string, rule: string, within: number): TraitRule => ({
  ...trait(name, rule, { to: { who: 'side', within, having: ['X'] }, roll: ['nerve'], reroll: 'failures' }),
  worded: true,
  pattern: new RegExp(String.raw`^${name}\s*[-\u2013:,[]\s*(\p{L}.*only)\]?$`, 'iu'),
});

const parrying = (when: string): TraitEffect => ({
  roll: ['hit'],
  whose: 'enemy',
  when: [when],
  'reroll-one': 'success',
});

const FELLS: TraitEffect = { event: 'hit', to: { who: 'target' }, do: ['knock-down'] };

/** Its brackets hold a radius, dice, and any traits of those dice. */
export const AREA_EFFECT = 'Area Effect (R / DICE)';

/** The game's general rules. Those with no effects are read by name where their rule is. */
const GENERAL: readonly TraitRule[] = [
  throughArmour('Crushing Strength', 'melee'),
  throughArmour('Piercing', 'shooting'),
  trait('Vicious', 'VG-TRT-1', { roll: ['hit'], when: ['melee'], reroll: [1] }),
  trait('Marksman', 'VG-TRT-1', { roll: ['hit'], when: ['shooting'], reroll: [1] }),
  trait('Sneaky', 'VG-ARC-5', { roll: ['hit'], when: ['rear'], explode: [7] }),
  { name: 'Grunt', rule: 'VG-MEL-3' },
  inspiring('Inspiring', 'VG-NRV-8', 6),
  powerDice('Red'),
  powerDice('White'),
  powerDice('Blue'),
  trait('Parry', 'VG-SPC-1', parrying('melee')),
  trait('Dodge', 'VG-SPC-1', parrying('shooting')),
  trait('Stealthy', 'VG-SPC-2', { roll: ['hit'], whose: 'enemy', when: ['shooting'], modify: -1 }),
  trait('Cavalry', 'VG-SPC-3', { roll: ['hit'], when: ['melee', 'taller'], modify: 1 }),
  trait('Bloodlust', 'VG-SPC-4', { roll: ['hit'], when: ['melee', 'hurt'], unless: ['retaliating'], dice: 1 }),
  trait(
    'Pound',
    'VG-SPC-5',
    { ...FELLS, when: ['three-hits', 'melee'] },
    { ...FELLS, when: ['three-hits', 'shooting'], weapon: 'own' },
  ),
  trait('Smash', 'VG-SPC-5', { grant: ['Pound'], when: ['charging'] }),
  trait('Steady', 'VG-SPC-6', { event: 'falling', needs: 5, do: ['stay-standing'] }),
  trait('Stubborn', 'VG-SPC-7', { roll: ['nerve'], reroll: 'failures' }),
  trait('Unbreakable', 'VG-SPC-7', { roll: ['nerve'], when: ['fallback'], automatic: 'all' }),
  inspiring('Very Inspiring', 'VG-SPC-7', 9),
  {
    ...trait('6th Sense', 'VG-SPC-8', {
      event: 'attacked',
      when: ['melee', 'rear'],
      unless: ['knocked-down', 'surrounded'],
      do: ['turn'],
    }),
    aliases: ['Sixth Sense'],
  },
  trait('Headstrong', 'VG-SPC-9', { event: 'activation', when: ['fatigued'], needs: 6, do: ['recover'] }),
  {
    ...trait('Regenerate', 'VG-SPC-9', {
      event: 'activation',
      when: ['hurt'],
      unless: ['activated'],
      needs: 'X',
      do: ['heal'],
    }),
    aliases: ['Regeneration'],
    pattern: /^regenerat(?:e|ion)\s*\[?(\d\+?)\]?$/i,
    takes: 'number',
  },
  { name: 'Swarm', rule: 'VG-SPC-10' },
  trait('Mob Assault', 'VG-SPC-10', {
    grant: ['Crushing Strength (1)'],
    'for-each': 'attacker',
    when: ['melee', 'group'],
  }),
  { name: 'Pathfinder', rule: 'VG-SPC-11' },
  { name: 'Fly', rule: 'VG-SPC-11' },
  trait(
    'Reload',
    'VG-SPC-12',
    { change: 'length', set: 2, when: ['shooting'], unless: ['casting'] },
    { roll: ['hit'], when: ['hurried'], modify: -1 },
  ),
  trait('Defender', 'VG-SPC-12', { change: 'length', set: 1, when: ['bracing'] }),
  { name: 'Breath', rule: 'VG-SPC-13' },
  {
    name: AREA_EFFECT,
    rule: 'VG-SPC-13',
    worded: true,
    pattern:
      /^area[\s-]*(?:of )?effect\s*[([]\s*(\d\d?(?:\.\d+)?\s*(?:["”″]|in\w*)?\s*[/,]\s*\d?\d?\s*d8(?:\s*[/,]\s*piercing\s*\(\d\))?)\s*[)\]]$/i,
  },
  { name: 'Scout', rule: 'VG-SPC-14', deploys: { enemies: 12, objectives: 4 } },
  ...['Warrior', 'Support', 'Command', 'Spellcaster', 'Large'].map((name) => ({
    name,
    rule: 'VG-ABL-1',
    text: 'A class of model, which other rules ask about.',
  })),
];

// Catalogues put all sorts in brackets. On a special rule, what cannot be read leaves it not applied, and is no error.
export const TRAITS: readonly TraitRule[] = [
  ...GENERAL.map((rule) => (/SPC|ABL/.test(rule.rule!) ? { ...rule, loose: true } : rule)),
  ...[...FACTION_RULES, ...ABILITIES, ...SPELLS, ...EQUIPMENT].map((rule) => ({ ...rule, loose: true })),
];
