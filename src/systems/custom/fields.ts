import { list, readOrThrow, record } from '../../engine/scenario/field-groups.ts';
import { diceExpression, flag, oneOf, target, unitName, whole } from '../../engine/scenario/fields.ts';
import type { Fight, Scenario } from '../../engine/scenario/scenario.ts';
import { DAMAGE, FLED, ROUNDS } from '../game.ts';

export const LISTED_ROLLS = ['hit', 'wound', 'save', 'ward', 'morale'] as const;

const faces = (help: string) => list(whole({ min: 1, max: 1000 }), { single: true, help });

const ROLL = record({
  roll: oneOf(LISTED_ROLLS, { required: true }),
  needs: target({
    default: 'stat',
    words: ['stat', 'enemy-stat', 'difference', 'ratio'],
    help: "What a die must reach: the roller's stat, the opponent's, a comparison of stats, or a fixed number.",
  }),
  dice: diceExpression({
    help: 'Another die for this roll, such as d20; for morale, also dice to add up, such as 2d6.',
  }),
  under: flag({ help: 'It succeeds on its number or less.' }),
  fails: faces('Natural rolls that always fail.'),
  succeeds: faces('Natural rolls that always succeed.'),
  cap: whole({ max: 100, help: 'The most that all modifiers together count for.' }),
  ap: flag({ label: 'AP', help: 'Whether AP counts; if left out, only for a save.' }),
  margin: flag({ help: 'For morale: the difference in damage counts against the test.' }),
});

/** A roll with nothing special about it may be written as its name. */
const roll = {
  ...ROLL,
  read: (...[raw, place]: Parameters<typeof ROLL.read>) =>
    ROLL.read(typeof raw === 'object' ? raw : { roll: raw }, place),
  words: LISTED_ROLLS,
};

const ROLLS_IN_ORDER = list(roll, {
  default: ['hit', 'wound', 'save'],
  single: true,
  min: 1,
  help: 'The rolls, in order.',
});

type Roll = NonNullable<ReturnType<typeof ROLL.read>>;

const compares = ({ needs }: Roll) => needs === 'difference' || needs === 'ratio';

/** For a stat that only some rolls read. */
const readBy = (reads: (listed: Roll) => boolean) => ({
  unused: ({ rolls }: Readonly<Record<string, unknown>>) =>
    readOrThrow(ROLLS_IN_ORDER, rolls).some(reads) ? undefined : 'none of this game\'s "rolls" reads it',
});
const forRoll = (name: Roll['roll']) =>
  readBy((listed) => listed.roll === name && (listed.needs === 'stat' || listed.needs === 'enemy-stat'));
const FOR_STRENGTH = readBy((listed) => listed.roll !== 'hit' && compares(listed));

const OFFENCE = {
  attacks: diceExpression({ aliases: ['a', 'att'], help: 'Dice for each model; 1 if left out.' }),
  hit: target({ aliases: ['to-hit', 'ws'], ...forRoll('hit') }),
  wound: target({ aliases: ['to-wound'], ...forRoll('wound') }),
  skill: whole({
    max: 1000,
    help: 'For a hit roll that compares stats.',
    ...readBy((listed) => listed.roll === 'hit' && compares(listed)),
  }),
  strength: whole({ aliases: ['s', 'str'], max: 1000, help: 'For a roll that compares stats.', ...FOR_STRENGTH }),
  ap: whole({
    label: 'AP',
    max: 100,
    help: 'Makes a save harder by this much.',
    ...readBy((listed) => listed.ap ?? listed.roll === 'save'),
  }),
  damage: diceExpression({ aliases: ['d', 'dmg'], help: 'For each die that gets through; 1 if left out.' }),
};

export const FIELDS = {
  stats: {
    ...OFFENCE,
    toughness: whole({ aliases: ['t'], max: 1000, help: 'For a roll that compares stats.', ...FOR_STRENGTH }),
    save: target({ aliases: ['sv'], ...forRoll('save') }),
    ward: target(forRoll('ward')),
    wounds: whole({ aliases: ['w', 'hp'], min: 1, max: 1000, default: 1 }),
    morale: target({ aliases: ['ld', 'leadership'], ...forRoll('morale') }),
    initiative: whole({
      aliases: ['i', 'init'],
      max: 1000,
      unused: ({ strikes }) => (strikes === 'by-initiative' ? undefined : 'it is only for "strikes: by-initiative"'),
    }),
  },
  weapon: Object.fromEntries(
    Object.entries(OFFENCE).map(([key, stat]) => [key, { ...stat, overrides: key }]),
  ) as unknown as typeof OFFENCE,
  state: { damage: DAMAGE, fled: FLED },
  options: {
    die: whole({ default: 6, min: 2, max: 100, help: 'How many sides the dice have.' }),
    rolls: ROLLS_IN_ORDER,
    spill: flag({ default: true, rule: 'CG-DMG-1', help: 'Damage that is left over goes on to the next model.' }),
    strikes: oneOf(['together', 'attacker-first', 'defender-first', 'by-initiative'], {
      default: 'together',
      rule: 'CG-ORD-1',
      help: 'Who strikes when.',
    }),
  },
  fight: {
    attacker: unitName({ required: true }),
    defender: unitName({ required: true }),
    rounds: ROUNDS,
    'strike-back': flag({ default: true, help: 'Off if the defender cannot answer, as when it is shot at.' }),
    charge: flag({ default: true, help: 'The attacker is charging.' }),
    from: oneOf(['front', 'flank', 'rear'], { default: 'front', help: 'Where the attacker comes from.' }),
    cover: flag({ default: false, help: 'The defender is in cover.' }),
    'attackers-in-reach': whole({ words: ['all'], help: 'The most that can fight at once.' }),
    'defenders-in-reach': whole({ words: ['all'], help: 'The most that can fight at once.' }),
  },
  terrain: {},
  action: {},
  side: {},
};

export type Keys = typeof FIELDS;
export type Options = Scenario<Keys>['options'];
export type ListedRoll = Options['rolls'][number];
export type Question = Fight<Keys>;
