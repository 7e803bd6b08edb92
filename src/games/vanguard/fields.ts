import { FLANKS } from '../../board.ts';
import {
  type Field,
  flag,
  inches,
  list,
  type Notes,
  oneOf,
  target,
  text,
  TRAIT_MARKS,
  unitName,
  whole,
} from '../../toolkit.ts';

export const EDGES = ['bottom', 'top', 'left', 'right'] as const;

/** A number of dice, which a model's card writes as `2D8`. */
function d8s(notes: Notes<number>): Field<number | undefined> {
  const count = whole(notes);
  const bare = (raw: unknown) =>
    typeof raw === 'string' ? raw.replace(/^\s*(\d*)\s*d8\s*$/i, (_, dice: string) => dice || '1') : raw;
  return {
    ...count,
    schema: { anyOf: [{ type: 'integer', minimum: 0, maximum: count.max }, { type: 'string' }] },
    read: (raw, place) => count.read(bare(raw), place),
  };
}

const mark = (look: 'shaken' | 'down' | 'guard', label: string, help: string) =>
  flag({ default: false, marker: { look, label }, help });

export const flank = (help: string) => oneOf(FLANKS, { chosenBy: 'attacker', synonyms: { back: 'rear' }, help });

const SHOT_KEYS = {
  boost: flag({ chosenBy: 'attacker', help: 'The spell is boosted.' }),
  hurried: flag({ chosenBy: 'attacker', help: 'A shot with Reload is made as a short action, and so is 1 harder.' }),
};

export const FIELDS = {
  stats: {
    speed: inches({ aliases: ['sp', 'spd'], max: 100, help: 'Inches in a Walk; a Run or a Charge goes twice as far.' }),
    melee: target({ aliases: ['me'], max: 20, help: 'What a melee die needs to hit.' }),
    ranged: target({ aliases: ['ra'], max: 20, help: 'What a ranged die needs to hit.' }),
    armour: target({ aliases: ['ar'], max: 20, help: 'What an Armour die needs to save.' }),
    nerve: target({ aliases: ['ne'], max: 20, help: 'What a Nerve test or a Fallback Check needs.' }),
    wounds: whole({ aliases: ['wn'], min: 1, max: 1000, help: 'The wounds that it starts with.' }),
    height: inches({ aliases: ['h', 'ht'], max: 100, help: 'For sight; 2 if left out.' }),
    'melee-dice': d8s({ aliases: ['md'], help: 'Dice in a melee attack.' }),
    'ranged-dice': d8s({ aliases: ['rd'], help: 'Dice in a shot.' }),
    race: text({ help: 'Such as "Goblin, Beast", for rules that name kinds of model.' }),
  },
  weapon: {
    range: inches({ required: true, aliases: ['rng'], help: 'How far it shoots.' }),
    dice: d8s({ overrides: 'ranged-dice', help: "Its dice, where they differ from the model's ranged dice." }),
  },
  state: {
    wounds: whole({ max: 1000, label: 'Wounds left', help: 'All of them, if left out. At 0 it has been removed.' }),
    activated: flag({ default: false, lasts: 'turn', help: 'It has been activated this round.' }),
    fatigued: mark('shaken', 'Fatigued', 'It must spend a short action to recover.'),
    'knocked-down': mark('down', 'Knocked down', 'It cannot retaliate, and must Stand Up before it acts.'),
    braced: mark('guard', 'Braced', 'Its Armour number is 1 lower.'),
    ...TRAIT_MARKS,
  },
  options: {
    'armour-explodes': flag({
      default: true,
      rule: 'VG-DIE-2',
      help: 'Whether an Armour die that shows 8 adds a die.',
    }),
  },
  fight: {
    attacker: unitName({ required: true, help: 'The model that acts.' }),
    defender: unitName({ help: 'Its target. A break-away or a fallback needs none.' }),
    action: oneOf(['charge', 'melee', 'shoot', 'break-away', 'fallback'], {
      default: 'charge',
      synonyms: { cast: 'shoot' },
      chosenBy: 'attacker',
      help: 'What the attacker does. For a melee it is engaged already.',
    }),
    distance: inches({ default: 0, measured: true, help: 'Inches between the models.' }),
    rear: flag({
      default: false,
      measured: true,
      means: 'rear',
      help: "The attacker is wholly in the defender's rear arc.",
    }),
    outnumbering: flag({
      default: false,
      measured: true,
      help: 'The defender is engaged by more enemies than the attacker is.',
    }),
    obscured: flag({
      default: false,
      measured: true,
      means: 'cover',
      help: 'Sight to the target of a shot is partly blocked.',
    }),
    'bonus-dice': whole({
      default: 0,
      max: 100,
      words: ['best'],
      chosenBy: 'attacker',
      help: 'Attack dice bought with Power.',
    }),
    'armour-dice': whole({
      max: 100,
      words: ['best'],
      chosenBy: ({ action }) => (action === 'break-away' ? 'attacker' : undefined),
      help: 'Armour dice bought with Power, by the defender or to break away.',
    }),
    retaliate: flag({ default: true, words: ['best'], help: 'Whether the defender retaliates when it may.' }),
    'attacker-retaliates': flag({
      words: ['best'],
      help: 'The same for the attacker, in a fight to the finish. It does, if left out.',
    }),
    enemies: whole({ default: 1, max: 100, measured: true, help: 'Standing enemies to break away from.' }),
    inspired: list(unitName(), {
      default: [],
      single: true,
      measured: true,
      help: 'The models within 6 inches of a friend with Inspiring.',
    }),
    rounds: whole({ default: 1, min: 1, max: 1, words: ['all'], help: 'One attack, or on until a model is removed.' }),
    engage: flag({
      chosenBy: 'attacker',
      help: 'Before a melee, the attacker engages by a Walk, or by a Run and its extra action.',
    }),
    side: flank('On a table, the side of the defender to charge or engage; the nearest, if left out.'),
    weapon: text({ chosenBy: 'attacker', help: 'What it shoots with; the best in range, if left out.' }),
    use: list(text(), {
      single: true,
      max: 20,
      chosenBy: 'holder',
      help: 'The spells, abilities and equipment that either model uses.',
    }),
    ...SHOT_KEYS,
    group: whole({ max: 2, help: 'In a group action: how many others with its rule attack the same target.' }),
  },
  terrain: {
    kind: oneOf(['difficult', 'impassable', 'decorative'], {
      required: true,
      synonyms: { obstacle: 'decorative' },
      help: 'What it does to a move. Every kind cuts sight by its height.',
    }),
  },
  action: {
    side: flank('The side of the target to engage; the nearest, if left out.'),
    turn: flag({ help: 'Turn to face the target before a Melee.' }),
    weapon: text({ help: 'What it shoots with; the best in range, if left out.' }),
    'bonus-dice': whole({ max: 100, help: 'Dice bought with Power, for an attack or to break away.' }),
    fatigue: flag({ help: 'Take this as the extra action, even with an ordinary one left.' }),
    with: list(unitName(), {
      single: true,
      min: 1,
      help: 'The friends that join a group action, or an attack in one.',
    }),
    use: list(text(), { single: true, max: 20, help: 'The spell, abilities and equipment that it uses.' }),
    ...SHOT_KEYS,
  },
  side: {
    edge: oneOf(EDGES, { help: 'Its own table edge, to which its models fall back.' }),
    starting: whole({ min: 1, help: 'How many models it began with, if some are not listed.' }),
    broken: flag({
      marker: { look: 'shaken', label: 'broken' },
      help: 'Whether it was broken at the start of this round; by the count, if left out.',
    }),
    power: whole({
      max: 1_000_000,
      marker: { look: 'other', label: 'Power' },
      help: 'Power left this round; still to be rolled, if left out.',
    }),
    'finished-first': flag({ help: 'It was the first to activate all its models this round.' }),
  },
};

export type Keys = typeof FIELDS;
