// The names that traits may use in this game.
import type { TraitLanguage } from '../../toolkit.ts';

export const ROLLS = ['hit', 'armour', 'nerve', 'power', 'special'];

/** Those of an attack hold for all its rolls, the target's included. */
export const CIRCUMSTANCES = [
  'melee',
  'shooting',
  'charging',
  'retaliating',
  'rear',
  'outnumbering',
  'obscured',
  'knocked-down',
  'braced',
  'break-away',
  'fallback',
  'hurt',
  'surrounded',
  'taller',
  'as-tall',
  'height-2',
  'casting',
  'boosted',
  'hurried',
  'secondary',
  'group',
  'together',
  'extra-action',
  'three-hits',
  'all-hit',
  'bracing',
  'fatigued',
  'activated',
] as const;
export type Circumstance = (typeof CIRCUMSTANCES)[number];

/** The circumstances that hold, of some that might. */
export const holding = (facts: Partial<Record<Circumstance, boolean>>): Circumstance[] =>
  (Object.keys(facts) as Circumstance[]).filter((each) => facts[each]);

export const LANGUAGE = {
  currency: 'Power',
  values: {
    speed: 'Speed',
    melee: 'the Melee number',
    ranged: 'the Ranged number',
    armour: 'the Armour number',
    nerve: 'the Nerve number',
    'melee-dice': 'the number of melee dice',
    'ranged-dice': 'the number of ranged dice',
    range: 'the range',
    length: 'the number of short actions that it takes',
    'boost-cost': 'the Power that boosts it',
    'bonus-dice': 'the most dice that Power may buy',
    casts: 'the times a round that it may cast a spell',
    'borrow-range': 'the range at which it may cast the spells of enemies that it sees',
    'second-target': 'the range from its target within which it shoots at a second',
    sight: 'the need for sight',
    harm: 'the number of wounds that a hit can do',
    survival: 'the chance to be knocked down, not removed, at zero wounds',
  },
  states: {
    standing: 'standing',
    engaged: 'engaged',
    unengaged: 'unengaged',
    fatigued: 'fatigued',
    fresh: 'not fatigued',
    activated: 'activated',
    waking: 'yet to act in its activation',
    hurt: 'hurt',
    group: 'in a group action',
    leading: 'leading a group action',
    'height-2': 'of Height 2 or less',
    'height-3': 'of Height 3 or less',
  },
  events: {
    use: 'as it is used',
    activation: 'as it activates',
    'extra-action': 'as it takes its extra action',
    charge: 'once it has charged',
    attack: 'as it attacks',
    attacked: 'as it is attacked',
    hit: 'once its attack has hit',
    missed: 'once an attack has missed it altogether',
    wound: 'once its attack has wounded',
    wounded: 'once an attack has wounded it',
    'knock-down': 'once its attack has knocked its target down',
    kill: 'once its attack has removed its target',
    falling: 'as it would be knocked down',
    removed: 'as it is removed',
    'break-away': 'once it has broken away',
    'end-phase': 'in the end phase',
  },
  deeds: {
    heal: 'regain # lost wound(s)',
    wound: 'lose # wound(s), with no Armour roll',
    hit: 'take # hit(s)',
    remove: 'be removed',
    fatigue: 'become fatigued',
    recover: 'lose any fatigue',
    activate: 'be marked as activated',
    'knock-down': 'be knocked down',
    'stay-standing': 'stay standing',
    brace: 'Brace',
    power: 'gain # Power',
    turn: 'turn to face the attacker',
    foil: 'the attack fails',
    'no-retaliation': 'be unable to retaliate',
    'free-retaliation': 'retaliate for free',
    push: 'be pushed # inches straight away',
    repel: 'be pushed # inches straight away, stopping 1 inch short of a new enemy',
    pull: 'be pulled against its front, if there is room, and become fatigued',
    flee: 'Walk straight away from it',
    approach: 'be free to Walk straight towards it',
  },
  tests: { nerve: 'a Nerve test' },
  counts: { hit: 'hit', attacker: 'model with this rule in its group that attacks that target' },
  actions: {
    cast: 'a spell',
    shoot: 'a Shoot action',
    use: 'used in its activation',
    turn: "used in any of its side's turns",
  },
} satisfies TraitLanguage;

export type Value = keyof typeof LANGUAGE.values;
export type State = keyof typeof LANGUAGE.states;
export type Event = keyof typeof LANGUAGE.events;
export type DeedName = keyof typeof LANGUAGE.deeds;
