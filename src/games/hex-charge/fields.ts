import {
  type Action,
  diceExpression,
  type Fight,
  flag,
  list,
  oneOf,
  pathsField,
  text,
  unitName,
  whole,
} from '../../toolkit.ts';

export const CHARGES = ['direct', 'passing', 'mutual'] as const;

const STRIDE = { min: 1, max: 100 } as const;
const ARMOUR = { min: -30, max: 30 } as const;

const STATS = {
  hp: whole({ label: 'Hit points', aliases: ['hit-points', 'hits'], min: 1, help: 'Hit points when unhurt.' }),
  ac: whole({ ...ARMOUR, label: 'AC', aliases: ['armour-class', 'armour'], help: 'Armour class; lower is better.' }),
  thac0: whole({ label: 'THAC0', aliases: ['thaco'], min: -10, max: 50, help: 'The d20 roll that hits AC 0.' }),
  morale: whole({
    aliases: ['ml', 'mor'],
    max: 20,
    help: "It holds on 2d6 at or above this, so lower is better. Leave it out for a player's character.",
  }),
  weight: whole({ aliases: ['wt', 'lbs', 'pounds'], min: 1, max: 1_000_000, help: 'Pounds, gear and mount included.' }),
  'action-points': whole({ default: 5, aliases: ['ap'], min: 1, max: 20, help: 'Action points in each round.' }),
  initiative: whole({ default: 0, aliases: ['init'], min: -20, max: 20, help: '+1, +2, +3 for dexterity 16, 17, 18.' }),
  attacks: whole({ default: 1, aliases: ['att', 'atk'], min: 1, max: 20, help: 'Attacks in each round.' }),
  routine: list(text(), { single: true, min: 1, max: 20, help: 'A weapon for each attack of a round of melee.' }),
  'overbear-ac': whole({ ...ARMOUR, default: 10, label: 'Overbear AC', help: 'Its AC against overbearing.' }),
  'dies-at': whole({ default: 0, min: -1000, help: 'It is slain at this many hit points or fewer.' }),
  mounted: flag({ aliases: ['mount'], help: 'On a war-trained mount. If left out: whether it weighs 1,000 or more.' }),
};

const WEAPON = {
  damage: diceExpression({ required: true, aliases: ['dmg', 'dam'], help: 'Dice, such as 1d8+1.' }),
  kind: oneOf(['melee', 'polearm', 'missile'], {
    default: 'melee',
    slot: true,
    aliases: ['type'],
    synonyms: { ranged: 'missile' },
    help: 'A polearm or a missile weapon can make an attack of opportunity, and a missile can be shot.',
  }),
  'to-hit': whole({ min: -30, max: 30, label: 'To hit', help: 'Added to the d20.' }),
  range: whole({ min: 1, aliases: ['rng'], help: 'How many hexes a missile carries; no limit, if left out.' }),
};

const STATE = {
  hp: whole({ label: 'Hit points left', min: -1000, help: 'All of them, if left out.' }),
  stunned: flag({ help: 'It loses its next round.', marker: { look: 'down', label: 'Stunned' } }),
  set: flag({ help: 'Its weapon is set against a charge.', marker: { look: 'guard', label: 'Set against a charge' } }),
  broken: flag({ help: 'Its morale has broken, and it flees.', marker: { look: 'shaken', label: 'Broken' } }),
  'morale-checked': flag({ help: 'It has checked morale this round.', lasts: 'turn' }),
  'attacks-lost': whole({
    max: 20,
    help: 'Attacks that hits have taken from its next round.',
    marker: { look: 'other', label: 'lost attack' },
  }),
  'attacks-made': whole({ max: 20, help: 'Attacks of its next or present round that it has made already.' }),
  'in-melee': list(unitName(), { single: true, measured: true, help: 'The enemies beside it.' }),
  acted: flag({ help: 'It has had its round.', lasts: 'turn', marker: { look: 'done', label: 'Has had its round' } }),
  'points-spent': whole({ max: 20, help: 'Action points spent, in the middle of its round.' }),
  stride: whole({ ...STRIDE, help: 'Its stride so far, in the middle of its round.' }),
  'stride-changed': flag({ help: 'It has changed stride this round.' }),
  provoked: list(unitName(), { single: true, help: 'Who has made an attack of opportunity on it this round.' }),
};

const SHOT_WITH = text({
  chosenBy: 'attacker',
  help: 'What it shoots with; its first missile weapon that has range, if left out.',
});

const isMutual = (kind: unknown) => kind === 'mutual';

const FIGHT = {
  attacker: unitName({ required: true }),
  defender: list(unitName(), {
    required: true,
    single: true,
    min: 1,
    max: 100,
    help: 'The target, and then any who stand beside it.',
  }),
  action: oneOf(['charge', 'shoot'], { chosenBy: 'attacker', help: 'It charges, if left out.' }),
  charge: oneOf([...CHARGES, 'none'], {
    default: 'direct',
    chosenBy: 'attacker',
    presumes: isMutual,
    help: 'With "none" it is an ordinary attack.',
  }),
  stride: whole({ ...STRIDE, default: 4, chosenBy: 'attacker', help: "The charger's hexes per action point." }),
  'defender-stride': whole({
    ...STRIDE,
    chosenBy: 'defender',
    help: "In a mutual charge; the charger's, or its fastest, if left out.",
  }),
  distance: whole({
    default: 4,
    measured: true,
    help: 'Hexes to run or to shoot; in a mutual charge, for both together.',
  }),
  opportunity: flag({ default: true, help: 'Whether those who can make an attack of opportunity do.' }),
  rounds: whole({ default: 1, min: 1, max: 1, words: ['all'], help: 'The charge alone, or on until one is slain.' }),
  behind: list(unitName(), { single: true, measured: true, max: 100, help: 'Enemies in line behind the target.' }),
  paths: { ...pathsField('hexes'), chosenBy: 'attacker' as const },
  weapon: SHOT_WITH,
};

export const FIELDS = {
  stats: STATS,
  weapon: WEAPON,
  state: STATE,
  options: {
    'charge-damage-bonus': whole({ default: 2, max: 100, rule: 'HX-CHG-12', help: "Added to a charger's blow." }),
    'initiative-ties': oneOf(['reroll', 'simultaneous'], {
      default: 'reroll',
      rule: 'HX-CHG-6',
      synonyms: { 're-roll': 'reroll' },
      help: 'Whether a tie is rolled again, or both strike at once.',
    }),
    'blow-costs': whole({ default: 2, max: 20, rule: 'HX-CHG-20', help: "Action points for a charger's blow." }),
    'shortest-run': whole({ default: 1, min: 1, max: 50, rule: 'HX-CHG-21', help: 'The fewest hexes of a charge.' }),
    criticals: flag({ default: true, rule: 'HX-HIT-2', help: 'Whether a natural 20 multiplies damage.' }),
  },
  fight: FIGHT,
  terrain: {
    kind: oneOf(['blocked', 'decorative'], {
      default: 'blocked',
      synonyms: { impassable: 'blocked', wall: 'blocked' },
      help: 'Blocked hexes stop movement and sight.',
    }),
  },
  action: {
    stride: whole({ ...STRIDE, help: 'Hexes per action point; the slowest that serves, if left out.' }),
    charge: oneOf(CHARGES, { presumes: isMutual, help: 'Direct, if left out.' }),
    'defender-stride': whole({ ...STRIDE, presumes: () => true, help: "The target's stride in a mutual charge." }),
    points: whole({ min: 1, max: 20, help: 'The most action points to spend, where it finds its own way.' }),
    weapon: SHOT_WITH,
  },
  side: {},
};

export type Keys = typeof FIELDS;
export type Question = Fight<Keys>;
/** An action, with the question that it stands for, if any. */
export type HexAction = Action<Keys> & { readonly question?: Question };

export const ROLLS = ['hit', 'damage', 'overbear', 'overbear-damage', 'morale', 'initiative'];
export const CIRCUMSTANCES = [
  'charging',
  'charged',
  'passing',
  'mutual',
  'opportunity',
  'melee',
  'shooting',
  'set',
  'mounted',
];
