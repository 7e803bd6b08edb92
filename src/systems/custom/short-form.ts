// `custom` is a short form of the language: its options are written out here as a system.
import { parseDice } from '../../dice/expression.ts';
import { InputError } from '../../engine/errors.ts';
import { MEASURES } from '../language/system-field.ts';
import type { AttackRoll, Key, Playable, StepText, Value } from '../language/system.ts';
import { LISTED_ROLLS, type ListedRoll, type Options } from './fields.ts';

const isTargets = (roll: string) => roll === 'save' || roll === 'ward';

function checkRolls(rolls: readonly ListedRoll[]): void {
  const problems = rolls.flatMap((listed, index) => {
    const { handfuls, plus } = parseDice(listed.dice ?? 'd6')!;
    const morale = listed.roll === 'morale';
    const faults = [
      rolls.findIndex(({ roll }) => roll === listed.roll) < index && `${listed.roll} is listed twice`,
      morale && index < rolls.length - 1 && 'morale comes last',
      morale && listed.needs !== 'stat' && typeof listed.needs === 'string' && 'morale needs "stat" or a number',
      morale && handfuls.length === 0 && 'expected dice, such as 2d6',
      !morale && listed.margin && 'only morale has a margin',
      !morale && (handfuls.length !== 1 || handfuls[0]!.count > 1 || plus !== 0) && 'expected one die, such as d10',
    ];
    return faults.flatMap((message) => (message ? [{ path: ['options', 'rolls', index], message }] : []));
  });
  if (problems.length > 0) throw new InputError(problems);
}

/** CG-ROLL-3, and CG-ROLL-4 for a comparison. */
function neededFor({ roll, needs, under }: ListedRoll, sides: number): Value {
  if (needs === 'stat') return roll;
  if (needs === 'enemy-stat') return `enemy ${roll}`;
  if (typeof needs === 'number') return needs;
  const stats = isTargets(roll)
    ? ['toughness', 'strength']
    : roll === 'hit'
      ? ['skill', 'skill']
      : ['strength', 'toughness'];
  const [ours, theirs] = [stats[0]!, `enemy ${stats[1]}`];
  const [even, easier] = under ? [Math.ceil(sides / 2), 1] : [Math.floor(sides / 2) + 1, -1];
  if (needs === 'difference') return under ? `${even} + ${ours} - ${theirs}` : `${even} + ${theirs} - ${ours}`;
  return {
    [`${ours} is ${theirs}`]: even,
    [`${ours} at least 2 x ${theirs}`]: even + 2 * easier,
    [`${ours} above ${theirs}`]: even + easier,
    [`${theirs} at least 2 x ${ours}`]: even - 2 * easier,
    otherwise: even - easier,
  };
}

function attackRoll(listed: ListedRoll, { die: usual }: Options): AttackRoll {
  const { roll, needs, under, fails, succeeds, cap, ap = roll === 'save' } = listed;
  const die = listed.dice ? parseDice(listed.dice)!.handfuls[0]!.sides : usual;
  return {
    ...({ roll, die, under, fails, succeeds, cap } as const),
    rule: needs === 'difference' || needs === 'ratio' ? 'CG-ROLL-4' : 'CG-ROLL-3',
    by: isTargets(roll) ? 'target' : 'striker',
    needs: neededFor(listed, die),
    effects: ap ? [{ name: 'AP', rule: 'CG-ROLL-5', modify: isTargets(roll) ? '-enemy ap' : 'ap' }] : [],
  };
}

const STRIKES: Readonly<Record<Options['strikes'], readonly Omit<StepText, 'rule'>[]>> = {
  together: [{ strike: 'both' }],
  'attacker-first': [{ strike: 'attacker' }, { strike: 'defender' }],
  'defender-first': [{ strike: 'defender' }, { strike: 'attacker' }],
  'by-initiative': ['is', 'above', 'below'].map((is) => ({
    strike: 'both',
    when: `initiative ${is} enemy initiative`,
  })),
};

function moraleSteps({ needs, dice, under, fails, succeeds, cap, margin }: ListedRoll, { die }: Options): StepText[] {
  const rule = 'CG-END-2';
  const effects = margin ? [{ name: 'Beaten by', modify: 'enemy damage-taken - damage-taken' }] : [];
  const test = { dice: dice ?? `d${die}`, needs: needs === 'stat' ? 'morale' : needs, under, fails, succeeds, cap };
  return [
    { roll: 'morale', as: 'morale-test', rule, when: 'behind', beaten: true, ...test, effects },
    { flee: 'both', rule, when: 'failed morale-test' },
  ];
}

const [NUMBER, TARGET, FLAG] = [{ kind: 'number' }, { kind: 'target' }, { kind: 'flag' }] as const;
const ONE: Key = { kind: 'dice', default: 1 };
const OFFENCE = {
  attacks: ONE,
  hit: TARGET,
  wound: TARGET,
  skill: NUMBER,
  strength: NUMBER,
  ap: { ...NUMBER, default: 0 },
  damage: ONE,
};

/** CG-ORD-2. For morale they are those of the side that won. */
const CIRCUMSTANCES = {
  charging: 'attacking and charge and first-round',
  flank: 'attacking and from is flank and first-round',
  rear: 'attacking and from is rear and first-round',
  cover: 'attacking and cover',
};

/** CG-END-1 */
const OUTCOMES: Playable['outcomes'] = {
  'attacker-wins': {
    when: 'defender gone and not attacker gone or last-round and attacker ahead',
    label: 'Won by {attacker}',
    phrase: 'to win',
    favours: 'attacker',
  },
  draw: {
    when: 'last-round and not attacker gone and not defender ahead',
    label: 'Draw',
    phrase: 'to draw',
    favours: 'neither',
  },
  stalemate: { when: 'deadlock', label: 'Stalemate', phrase: 'of a stalemate', favours: 'neither', unending: true },
  'both-destroyed': {
    when: 'attacker gone and defender gone',
    label: 'Both destroyed',
    phrase: 'that both are destroyed',
    favours: 'neither',
  },
  'defender-wins': { label: 'Won by {defender}', phrase: 'to lose', favours: 'defender' },
};

/** The system that some options stand for. Throws an `InputError` if their rolls cannot be. */
export function writtenOut(options: Options): Playable {
  const { die, rolls, spill, strikes } = options;
  checkRolls(rolls);
  const listed = (name: string) => rolls.find(({ roll }) => roll === name);
  const saving = (name: string) => ({ ...TARGET, optional: listed(name)?.needs === 'stat' });
  const morale = listed('morale');
  return {
    id: 'custom',
    name: 'Your own game',
    summary: 'A frame for other games: its options say what is rolled, and in what order.',
    die,
    stats: {
      ...OFFENCE,
      toughness: NUMBER,
      save: saving('save'),
      ward: saving('ward'),
      wounds: NUMBER,
      morale: TARGET,
      initiative: NUMBER,
    },
    weapon: OFFENCE,
    state: {},
    fight: {
      'strike-back': FLAG,
      charge: FLAG,
      from: { words: ['front', 'flank', 'rear'] },
      cover: FLAG,
      'attackers-in-reach': NUMBER,
      'defenders-in-reach': NUMBER,
    },
    figures: {},
    circumstances: CIRCUMSTANCES,
    attack: {
      rule: 'CG-ROLL-1',
      models: { attacking: 'attackers-in-reach', 'strike-back': 'defenders-in-reach', otherwise: 0 },
      order: 'by-model',
      attacks: 'attacks',
      rolls: rolls.filter((each) => each !== morale).map((each) => attackRoll(each, options)),
      damage: 'damage',
    },
    stopping: 'CG-ROLL-2',
    absent: LISTED_ROLLS.filter((roll) => !listed(roll)).map((roll) => ({
      roll,
      by: roll === 'hit' || roll === 'wound' ? 'striker' : 'target',
    })),
    damage: { rule: 'CG-DMG-1', health: 'wounds', spill, 'each-point': [] },
    round: [
      ...STRIKES[strikes].map((step) => ({ ...step, rule: 'CG-ORD-1' })),
      ...(morale ? moraleSteps(morale, options) : []),
    ],
    outcomes: OUTCOMES,
    ending: 'CG-END-1',
    measures: morale ? [...MEASURES, 'fled'] : MEASURES,
    labels: [],
    traits: [],
  };
}
