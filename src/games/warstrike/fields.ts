import { flag, inches, list, oneOf, pathsField, text, unitName, whole } from '../../toolkit.ts';
import type { Action as ActionOf, Fight as FightOf, Values } from '../../toolkit.ts';
import { type Chart, shifted } from './chart.ts';

const SEQUENCE = ['leadership', 'swings', 'push-backs', 'shooting', 'consolidation'] as const;
const MOVES = ['open-fire', 'advance', 'at-the-double'] as const;
export const REACTIONS = ['none', 'get-away', 'open-fire'] as const;

const OTHER_NAMES = { shoot: 'open-fire', move: 'advance', 'double-move': 'at-the-double', charge: 'at-the-double' };

const stat = (label: string, aliases: readonly string[], help: string, min = 0) =>
  whole({ label, aliases, help, min, max: 100 });

// prettier-ignore
export const FIELDS = {
  stats: {
    'weapon-skill': stat('Weapon Skill', ['ws'], "Tested against the enemy's to hit with a swing."),
    'ballistic-skill': stat('Ballistic Skill', ['bs'], 'Tested against Evasion to hit with a shot.'),
    evasion: stat('Evasion', ['ev', 'eva'], 'How hard it is to hit with a shot.'),
    armour: stat('Armour', ['ar', 'arm'], 'Tested against Penetration to save.'),
    toughness: stat('Toughness', ['t', 'to'], 'Dice rolled to survive a hit that is not saved.', 1),
    strength: stat('Strength', ['s', 'st', 'str'], 'A swing kills if every Toughness die shows this or less.'),
    attacks: stat('Attacks', ['a', 'at', 'att'], 'Dice rolled when it swings.'),
    'push-back': stat('Push-Back', ['pb', 'pushback'], 'What it adds to its group in a push-back.'),
    move: inches({ label: 'Move', aliases: ['m', 'mv'], max: 100, help: 'Inches in an Advance.' }),
    leadership: stat('Leadership', ['ld'], 'Dice in a Leadership test, and inches of coherency.'),
    nerve: stat('Nerve', ['n', 'ne', 'nv'], 'A Leadership test is passed if any die shows this or less.'),
  },
  weapon: {
    range: inches({ required: true, slot: true, words: ['melee'], synonyms: { assault: 'melee' }, aliases: ['rng'], help: 'Inches, or "melee".' }),
    'min-range': inches({ default: 0, label: 'Minimum range', aliases: ['min'], help: 'Only a gun with none is an assault weapon.' }),
    hands: whole({ default: 2, min: 1, max: 2, help: 'A one-handed gun can be fired on the move.' }),
    shots: whole({ default: 1, max: 100, help: 'In the Action Phase. In a combat every gun fires one.' }),
    penetration: whole({ default: 0, max: 100, aliases: ['pen', 'ap'], help: 'What Armour is tested against.' }),
    firepower: stat('Firepower', ['fp'], 'A shot kills if every Toughness die shows this or less.'),
  },
  state: {
    suppression: whole({ default: 0, aliases: ['markers'], marker: { look: 'shaken', label: 'suppression marker' }, help: 'Suppression markers.' }),
    'starting-models': whole({ min: 1, help: 'Its strength at the start of the game; "models", if left out.' }),
    leader: text({ help: "A member's name, or a model's number; the first model, if left out." }),
    activated: flag({ default: false, lasts: 'turn', marker: { look: 'done', label: 'Has acted' }, help: 'It has acted this turn.' }),
    'started-combat': whole({ min: 1, lasts: 'turn', help: 'It has moved into combat range this turn: 1 if it was the first to.' }),
  },
  options: {
    'combat-range': inches({ default: 6, max: 100, rule: 'WS-CC-1', help: 'Models this near an enemy are in the combat.' }),
    'marker-count': whole({ default: 7, min: 1, rule: 'WS-CC-8', help: 'Hits and penetrations that give one marker.' }),
    sequence: list(oneOf(SEQUENCE), { default: SEQUENCE, single: true, rule: 'WS-CC-9', help: 'The steps of a round, in order.' }),
    'round-limit': whole({ default: 40, min: 1, max: 200, rule: 'WS-CC-12', help: 'Rounds before a stalemate.' }),
    'test-without-markers': flag({ default: true, rule: 'WS-LD-1', guess: true, help: 'Whether a unit with no markers tests Leadership.' }),
    'pass-removes-markers': flag({ default: false, rule: 'WS-LD-2', help: 'Whether each successful die sheds a marker in combat.' }),
    'failed-engaged': oneOf(['stay', 'retreat'], { default: 'stay', rule: 'WS-LD-10', help: 'What the engaged models of a failed unit do.' }),
    chart: list(list(whole({ min: -100, max: 100 }), { max: 100 }), {
      max: 100,
      rule: 'WS-TEST-1',
      steps: (chart) => ({ 'every test 1 easier': shifted(chart as Chart, -1), 'every test 1 harder': shifted(chart as Chart, 1) }),
      help: "What a die needs: a row for each of one's own stats from 1, a column for each opposing stat from 1.",
    }),
    'push-back-needs-hit': flag({ default: true, rule: 'WS-PB-1', help: 'Whether a group must have hit to push.' }),
    'push-back-distance': inches({ default: 2, max: 100, rule: 'WS-PB-4', help: 'How far the losers are pushed.' }),
    'two-handed-may-move': flag({ default: false, rule: 'WS-SHT-2', guess: true, help: 'Whether a model may consolidate after a two-handed shot.' }),
  },
  fight: {
    attacker: list(unitName(), { required: true, single: true, min: 1, help: 'The unit or units that start the combat.' }),
    defender: list(unitName(), { required: true, single: true, min: 1, help: 'The unit or units that they attack.' }),
    distance: inches({ default: 0, measured: true, help: 'Inches between the two lines.' }),
    action: oneOf(['none', ...MOVES], { default: 'none', synonyms: OTHER_NAMES, chosenBy: 'attacker', help: 'What the attacker does first, in the Action Phase.' }),
    reaction: oneOf([...REACTIONS, 'best'], { default: 'none', help: 'What a defender that has yet to act does before the combat.' }),
    rounds: whole({ default: 'all', min: 1, words: ['all'], help: 'Stop after so many rounds.' }),
    paths: { ...pathsField('inches'), chosenBy: 'attacker' as const },
  },
  terrain: {
    kind: oneOf(['wall', 'roof', 'decorative'], {
      required: true,
      synonyms: { raised: 'roof', surface: 'roof', platform: 'roof', impassable: 'wall' },
      help: 'Nothing crosses a wall. A roof is any raised surface, with a drop-off all round.',
    }),
  },
  action: { do: oneOf([...MOVES, 'hold'], { required: true, synonyms: OTHER_NAMES }) },
  side: {},
};

export type Keys = typeof FIELDS;
export type Options = Values<Keys['options']>;
export type Action = ActionOf<Keys>;
export type Fight = FightOf<Keys>;
