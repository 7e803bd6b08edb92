// A whole game on a table. Bands of spearmen march, turn and charge, and a band that is taken from behind is lost.
// Try: affray odds examples/rulesets/shieldwall.yaml --ruleset examples/rulesets/shieldwall.mjs
import {
  ActionTable,
  defineGame,
  dice,
  end,
  flag,
  go,
  inches,
  isDestroyed,
  marked,
  plural,
  Refusal,
  ruleTexts,
  takingTurns,
  target,
  traitEffects,
  unitName,
  unitNamed,
  whole,
  withMarks,
  withUnits,
} from 'affray';
import { within } from 'affray/board';

const rules = ruleTexts([
  ['SW-TRN-1', 'house', 'Sides take turns to give one band one action, until every band has had one.'],
  ['SW-MOV-1', 'house', 'A March is Move inches, and ends facing any way. Walls stop it, and bog costs double.'],
  ['SW-MOV-2', 'house', 'A band that is in contact with an enemy can neither March nor Charge.'],
  ['SW-CHG-1', 'house', 'A Charge is `charge-bonus` inches longer than a March, and ends in contact with its target.'],
  ['SW-CHG-2', 'house', 'The middle of the target must be within 45 degrees of the way that the charger faces.'],
  ['SW-FGT-1', 'house', 'Each model within 1 inch of the other band rolls a die, and hits on Skill or more.'],
  ['SW-FGT-2', 'house', 'A hit removes a model, unless it is saved on Shield or more. Both bands strike at once.'],
  ['SW-FGT-3', 'house', 'A band that is attacked from behind its front line has no saves, and does not strike back.'],
  ['SW-MOR-1', 'house', 'The band that lost more rolls 2d6, and adds the difference. Over its Courage, it is shaken.'],
  ['SW-MOR-2', 'house', 'A shaken band cannot Charge, and routs if it is shaken again. A Rally steadies it.'],
]);

const fields = {
  stats: {
    move: inches({ default: 5 }),
    skill: target({ max: 6 }),
    shield: target({ default: 5 }),
    courage: whole({ default: 8 }),
  },
  state: {
    activated: flag({ lasts: 'turn', marker: { look: 'done', label: 'Has acted' } }),
    shaken: flag({ marker: { look: 'shaken', label: 'Shaken' } }),
  },
  options: { 'charge-bonus': inches({ default: 3, rule: 'SW-CHG-1' }) },
  fight: {
    attacker: unitName({ required: true }),
    defender: unitName({ required: true }),
    charge: flag({ default: true, help: 'Off if they are in contact already.' }),
    behind: flag({ default: false, measured: true, means: 'rear', help: 'The attack comes from behind.' }),
  },
};

// The fight

const profileOf = ({ card }) => card.models[0];
const effectsOn = (roll, own, enemy) =>
  traitEffects(roll, { own: [profileOf(own).traits], enemy: [profileOf(enemy).traits], circumstances: [] });

/** SW-FGT-1. With no table, every model is near enough. */
function fighters({ board }, band, other) {
  if (!board) return band.alive.length;
  const isNear = (stand) => board.of(other.card).some((enemy) => within(board.between(stand, enemy), 1));
  return board.of(band.card).filter(isNear).length;
}

/** SW-FGT-1 and SW-FGT-2: how many of the other band fall. */
function strike(ref, { band, other, models, shielded }) {
  const roll = (by, against, name, rule, count, needs) => {
    const stage = { name, rule, sides: 6, target: needs, effects: effectsOn(name, by, against) };
    return ref.roll({ by: by.card, dice: count, stages: [stage] });
  };
  const hits = roll(band, other, 'hit', 'SW-FGT-1', models, profileOf(band).need('skill'));
  const saves = shielded ? roll(other, band, 'save', 'SW-FGT-2', hits, profileOf(other).stats.shield) : 0;
  return Math.min(hits - saves, other.alive.length);
}

/** The models furthest from the enemy are taken off, as the rest step up. */
function losing({ board }, band, other, count) {
  const away = (model) => {
    const stand = board?.stands[band.card.roster[model].id];
    return stand ? Math.min(...board.of(other.card).map((enemy) => board.between(stand, enemy))) : model;
  };
  return { ...band, alive: band.alive.toSorted((a, b) => away(a) - away(b)).slice(0, band.alive.length - count) };
}

/** SW-MOR-1 and SW-MOR-2 */
function testMorale(ref, { band, margin }) {
  const [{ card }, { courage }] = [band, profileOf(band).stats];
  const needs = `${courage - margin} or less`;
  const total = ref.total({ by: card, name: 'morale', rule: 'SW-MOR-1', dice: dice('2d6'), needs, under: true });
  if (total + margin <= courage) return band;
  ref.note('SW-MOR-2', () => `${card.name}: ${band.marks.shaken ? 'shaken again, and routed' : 'shaken'}`);
  return band.marks.shaken ? { ...band, alive: [] } : marked(band, { shaken: true });
}

/** A step: both bands strike, the dead are taken off, and the loser tests its morale. */
function clash(ref, { world, attacker, defender, behind }) {
  const [a, b] = [world.units[attacker], world.units[defender]];
  if (behind) ref.note('SW-FGT-3', () => `${b.card.name}: taken from behind`);
  const onB = ref.call(strike, { band: a, other: b, models: fighters(world, a, b), shielded: !behind });
  const onA = behind ? 0 : ref.call(strike, { band: b, other: a, models: fighters(world, b, a), shielded: true });
  ref.note('SW-FGT-2', () => `${a.card.name} lose ${plural(onA, 'model')}, and ${b.card.name} lose ${onB}`);
  const bands = [losing(world, a, b, onA), losing(world, b, a, onB)];
  if (onA === onB) return end(withUnits(world, ...bands), 'draw');
  const loser = onA > onB ? 0 : 1;
  if (!isDestroyed(bands[loser]))
    bands[loser] = ref.call(testMorale, { band: bands[loser], margin: Math.abs(onA - onB) });
  return end(withUnits(world, ...bands), loser === 1 ? 'attacker-wins' : 'defender-wins');
}

/** SW-FGT-3 */
function beginClash({ world, unit, enemy, action }) {
  const { board } = world;
  const behind = board ? !sees(board, enemy, unit, 90) : action.behind;
  return go(clash, { world, attacker: unit.card.index, defender: enemy.card.index, behind });
}

/** Whether any model of a band has the middle of another within so many degrees of its front. */
const sees = (board, band, other, degrees) =>
  board.of(band.card).some((stand) => board.isAhead(stand, board.middleOf(other.card), degrees));

// The actions

function inContact({ world, unit: { card } }) {
  const [enemy] = world.board?.inContactWith(card) ?? [];
  return enemy && new Refusal('SW-MOV-2', `${card.name} is in contact with ${enemy.name}`);
}

function notInContact({ world: { board }, unit, enemy }) {
  if (!board || board.inContactWith(unit.card).includes(enemy.card)) return undefined;
  const span = board.span(unit.card, enemy.card);
  return new Refusal('SW-FGT-1', `${unit.card.name} is not in contact with ${enemy.card.name}`, span);
}

function notAhead({ world: { board }, unit, enemy }) {
  if (!board || sees(board, unit, enemy, 45)) return undefined;
  return new Refusal('SW-CHG-2', `${enemy.card.name} is not ahead of ${unit.card.name}`);
}

const shaken = ({ unit }) => (unit.marks.shaken ? new Refusal('SW-MOR-2', `${unit.card.name} is shaken`) : undefined);
const steady = ({ unit }) => (unit.marks.shaken ? undefined : new Refusal('SW-MOR-2', `${unit.card.name} is steady`));

function rally(ref, { world, card }) {
  ref.note('SW-MOR-2', () => `${card.name}: rallied`);
  return end(withMarks(world, card, { shaken: false }));
}

const OPEN_GROUND = { blockedBy: ['wall'], slowedBy: ['bog'], keepAway: 1, coherency: 1 };
const chargeOf = ({ profile, unit }) => profile.stats.move + unit.options['charge-bonus'];

const actions = new ActionTable(takingTurns('SW-TRN-1'), {
  fight: {
    name: 'Fight',
    rule: 'SW-FGT-1',
    target: { reach: () => 0, unless: [notInContact] },
    first: beginClash,
    fight: () => ({ charge: false }),
  },
  charge: {
    name: 'Charge',
    rule: 'SW-CHG-1',
    unless: [inContact, shaken],
    move: { distance: chargeOf, through: OPEN_GROUND },
    target: { reach: ({ unit }) => Math.max(...unit.card.roster.map(chargeOf)), unless: [notAhead] },
    first: beginClash,
    fight: () => ({ charge: true }),
  },
  march: {
    name: 'March',
    rule: 'SW-MOV-1',
    unless: [inContact],
    move: { distance: ({ profile }) => profile.stats.move, through: OPEN_GROUND },
  },
  rally: {
    name: 'Rally',
    rule: 'SW-MOR-2',
    unless: [steady],
    first: ({ world, unit }) => go(rally, { world, card: unit.card }),
  },
  hold: { name: 'Hold', rule: 'SW-TRN-1' },
});

// The question

const lossesOf = (start, world, name) => unitNamed(start, name).alive.length - unitNamed(world, name).alive.length;

const question = {
  outcomes: {
    'attacker-wins': { label: 'Won by {attacker}', phrase: 'to win', favours: 'attacker' },
    draw: { label: 'Draw', phrase: 'to draw', favours: 'neither' },
    'defender-wins': { label: 'Won by {defender}', phrase: 'to lose', favours: 'defender' },
    'no-fight': { label: 'No fight', phrase: 'not to fight', favours: 'neither' },
  },
  title: ({ attacker, defender, charge }) => `${attacker} ${charge ? 'charging' : 'fighting'} ${defender}`,
  begin(world, { attacker, defender, charge, behind }, earlier) {
    const action = { unit: attacker, do: charge ? 'charge' : 'fight', target: defender, behind };
    return actions.ask(world, action, earlier, 'no-fight');
  },
  measure(start, world, fights) {
    const { attacker, defender } = fights.at(-1);
    return { 'attacker-losses': lossesOf(start, world, attacker), 'defender-losses': lossesOf(start, world, defender) };
  },
  assumptions: ({ board }) => (board ? [] : ['With no table, the charge reaches and every model fights.']),
};

export default defineGame({
  id: 'shieldwall',
  name: 'Shieldwall',
  die: 'd6',
  map: 'inches',
  rules,
  fields,
  rolls: ['hit', 'save'],
  steps: { clash, strike, testMorale },
  actions,
  question,
  condition: (_world, { marks }) => ({ fitness: marks.shaken ? 0.5 : 1 }),
  look: {
    arcs: [{ label: 'May charge', from: -45, to: 45, apex: 'centre' }],
    terrain: {
      wall: { look: 'wall', height: 2, help: 'Nothing crosses it.' },
      bog: { look: 'water', height: 0, help: 'Each inch costs two.' },
    },
  },
});
