import { flag, inches, list, oneOf, target, text, TRAIT_MARKS, unitName, type Values, whole } from '../../toolkit.ts';

const TERRAIN_KINDS = ['obstacle', 'defensible', 'impassable', 'decorative'] as const;
export const REACTIONS = ['none', 'rally', 'evade', 'blaze-away', 'fire'] as const;
export type Reaction = (typeof REACTIONS)[number];
export type Pace = 'move' | 'double-move';

const STATS = {
  speed: inches({ aliases: ['spd', 'sp'], max: 100 }),
  melee: target({ aliases: ['me', 'mel'], max: 20 }),
  accuracy: target({ aliases: ['acc'], max: 20 }),
  defence: target({ aliases: ['def', 'de'], max: 20 }),
  resilience: whole({ aliases: ['res'], min: 1, max: 1000 }),
  nerve: whole({ aliases: ['ne', 'nv'], min: 1, max: 100 }),
  height: inches({ aliases: ['ht', 'h'], max: 100 }),
};

const WEAPON = {
  range: inches({
    required: true,
    slot: true,
    words: ['assault', 'ram'],
    synonyms: { a: 'assault', melee: 'assault', r: 'ram' },
    aliases: ['rng'],
  }),
  'min-range': inches({ default: 0 }),
  dice: whole({ default: 1 }),
  ap: whole({ default: 0, label: 'AP', max: 20 }),
};

const STATE = {
  activated: flag({ default: false, lasts: 'turn' }),
  overwatch: flag({ default: false, lasts: 'turn', marker: { look: 'watch', label: 'On overwatch' } }),
  suppression: whole({ default: 0, help: 'Suppression tokens.' }),
  damage: whole({ default: 0, help: 'Damage on its wounded model.' }),
  wounded: whole({ min: 1, help: 'Which model has the damage, counted from 1.' }),
  charged: flag({ lasts: 'turn', help: 'It has charged this turn.' }),
  engaged: list(unitName(), {
    single: true,
    marker: { look: 'engaged', label: 'Engaged' },
    help: 'The enemies that it is engaged with, besides any in contact.',
  }),
  aboard: unitName({ carrier: true, help: 'The Transport that carries it.' }),
  inspired: flag({ measured: true, help: 'A friend with Inspiring is within 8 inches.' }),
  protected: flag({ measured: true, help: 'A friend with Protection is within 8 inches.' }),
  projected: whole({ measured: true, max: 100, help: 'The figure of a Shield that a friend projects over it.' }),
  smoked: flag({ lasts: 'turn', marker: { look: 'guard', label: 'In smoke' }, help: 'Smoke has hit it this turn.' }),
  'tagged-by': list(unitName(), {
    single: true,
    lasts: 'turn',
    marker: { look: 'other', label: 'Tagged' },
    help: 'The units whose Tag has damaged it this turn.',
  }),
  overloaded: flag({ marker: { look: 'other', label: 'Shield overloaded' }, help: 'Its Shield is overloaded.' }),
  'medic-used': flag({ lasts: 'turn' }),
  'ordnance-used': flag({ lasts: 'turn' }),
  trained: flag({ marker: { look: 'other', label: 'Trained' }, help: 'Firefight: a Trainer has picked it.' }),
  ...TRAIT_MARKS,
  fired: list(text(), { single: true, help: 'Its Limited weapons, once for each time that they have been used.' }),
};

const FIGHT = {
  attacker: unitName({ required: true }),
  defender: unitName({ required: true }),
  action: oneOf(['assault', 'shoot', 'blaze-away'], { default: 'assault', chosenBy: 'attacker' }),
  charge: flag({ default: true, help: 'Off if the units are engaged already.' }),
  distance: inches({ default: 0, measured: true, help: 'Inches between the units.' }),
  move: oneOf(['best', 'move', 'double-move'], { default: 'best', chosenBy: 'attacker' }),
  reaction: oneOf([...REACTIONS, 'best'], { default: 'none' }),
  rounds: whole({ default: 1, min: 1, max: 1, words: ['all'], help: 'One round, or on until a unit is destroyed.' }),
  obstacle: flag({
    default: false,
    measured: true,
    help: 'The defender touches an obstacle, and the distance is to that.',
  }),
  cover: flag({ default: false, measured: true, means: 'cover', help: 'The target of the shooting is in cover.' }),
  unseen: flag({ measured: true, help: 'The target is out of sight, so only Indirect weapons can shoot.' }),
  use: list(text(), { single: true, chosenBy: 'holder', help: 'The optional special rules that either unit uses.' }),
  'attackers-in-reach': whole({ measured: true, words: ['all'], help: 'How many end within 3 inches of an enemy.' }),
  'defenders-in-reach': whole({ measured: true, words: ['all'], help: 'How many end within 3 inches of an enemy.' }),
};

export function fieldsFor(engageWithin: number) {
  return {
    stats: STATS,
    weapon: WEAPON,
    state: STATE,
    options: {
      coherency: oneOf(['neighbour', 'chain'], {
        default: 'neighbour',
        rule: 'WP-MOVE-3',
        synonyms: { neighbor: 'neighbour' },
        help: 'Each model stays near another; as a chain, all must form one group.',
      }),
      'no-double-move-over': list(oneOf(TERRAIN_KINDS), {
        default: ['obstacle', 'defensible'],
        single: true,
        rule: 'WP-TER-2',
        help: 'The terrain that a Double Move cannot cross.',
      }),
      'engage-within': inches({ default: engageWithin, max: 3, rule: 'WP-CHG-1', help: 'How near a charge must end.' }),
      'weapons-used': oneOf(['one', 'all'], {
        default: 'one',
        rule: 'WP-ASL-2',
        help: 'How many of its weapons a model uses at once.',
      }),
      'leftover-damage': oneOf(['kept', 'discarded'], {
        default: 'kept',
        rule: 'WP-ASL-9',
        help: 'What becomes of damage that removes no model.',
      }),
      'tokens-for-damage': whole({
        default: 1,
        max: 100,
        rule: 'WP-ASL-11',
        help: 'Suppression for being hurt at all.',
      }),
      'tokens-per-casualty': whole({
        default: 1,
        max: 100,
        rule: 'WP-ASL-11',
        help: 'Suppression for each model lost.',
      }),
      'blaze-away-hits-on': target({
        default: 6,
        min: 2,
        max: 6,
        rule: 'WP-SHT-3',
        help: 'What a die needs when blazing away.',
      }),
      'grounded-at': whole({
        default: 2,
        min: 1,
        max: 1000,
        rule: 'WP-SUP-1',
        help: 'Tokens ground a unit at so many times its Nerve.',
      }),
      'rally-removes': whole({ default: 2, max: 100, rule: 'WP-SUP-2', help: 'The tokens that one Rally removes.' }),
    },
    fight: FIGHT,
    terrain: {
      kind: oneOf(TERRAIN_KINDS, { required: true }),
      levels: whole({ min: 1, max: 100, help: 'Firefight: how many levels defensible terrain has; 2 if left out.' }),
      capacity: whole({ min: 1, help: 'Warpath: the most teams that defensible terrain holds.' }),
    },
    action: {
      terrain: text({ help: 'Warpath: the piece to enter.' }),
      heavy: flag({ help: 'Whether to shoot Heavy Firepower as a long action; by default, whenever the unit can.' }),
    },
    side: {},
  };
}

export type Keys = ReturnType<typeof fieldsFor>;
export type Fight = Values<typeof FIGHT>;
