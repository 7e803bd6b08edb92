import type { Referee } from '../../engine/referee.ts';
import { end, go } from '../../engine/steps.ts';
import { tellStanding, tellWaking, woken } from './activation.ts';
import { turnToFace } from './engaging.ts';
import { type Ground, withStand } from './ground.ts';
import { isRemoved, type Model } from './models.ts';
import { isInRearArc } from './sight.ts';
import { holding } from './traits.ts';
import { foesOf, marked, type Next, withModel, type World } from './world.ts';
import { type Defence, resolveAttack } from './wounds.ts';

/** What holds for the whole of a fight between two models. */
export interface Terms extends Defence {
  readonly attacker: number;
  readonly defender: number;
  /** The attacker's advantages, where there is no table to measure. */
  readonly rear: boolean;
  readonly outnumbering: boolean;
  /** Whether the defender retaliates, where the question says. */
  readonly retaliate: boolean | undefined;
  readonly toTheFinish: boolean;
}

export function termsOf(attacker: number, defender: number): Terms {
  const unsaid = { inspired: [], armourDice: undefined, retaliate: undefined };
  return { attacker, defender, rear: false, outnumbering: false, toTheFinish: false, ...unsaid };
}

/** One of the two is about to act. */
export interface Bout {
  readonly world: World;
  readonly terms: Terms;
  readonly by: number;
}

export interface Melee extends Bout {
  readonly charging?: boolean;
  readonly slowed?: boolean;
  readonly bought?: number;
  readonly turn?: boolean;
}

export const otherThan = ({ attacker, defender }: Terms, model: number): number =>
  model === attacker ? defender : attacker;

/** VG-ARC-3: the attacker is wholly in the target's rear arc. With no table, it is so until the target turns. */
export function isFromTheRear({ ground, models }: World, terms: Terms, by: number): boolean {
  const on = otherThan(terms, by);
  return ground ? isInRearArc(ground, by, on) : terms.rear && by === terms.attacker && models[on]!.faces !== by;
}

/** VG-MEL-2: the target is engaged by more enemies than the attacker is. */
function outnumbers(world: World, terms: Terms, by: number): boolean {
  if (!world.ground) return terms.outnumbering && by === terms.attacker;
  return foesOf(world, otherThan(terms, by)).length > foesOf(world, by).length;
}

function turned(turn: { ground: Ground; model: number; enemy: number }): Ground {
  const stand = turnToFace(turn);
  return stand ? withStand(turn.ground, turn.model, stand) : turn.ground;
}

function faceEnemy(ref: Referee, { world, terms, by }: Bout): World {
  const enemy = otherThan(terms, by);
  const tell = () => `${world.models[by]!.who.name}: turns to face ${world.models[enemy]!.who.name}`;
  if (!world.ground) {
    if (!isFromTheRear(world, terms, enemy)) return world;
    ref.note('VG-MEL-5', tell);
    return marked(world, by, { faces: enemy });
  }
  const ground = ref.survey(turned, { ground: world.ground, model: by, enemy });
  if (ground.stands[by]!.facing === world.ground.stands[by]!.facing) return world;
  ref.note('VG-MEL-5', tell);
  return { ...world, ground };
}

function attack(ref: Referee, world: World, melee: Melee, retaliating: boolean): World {
  const { terms, by, charging, slowed = false, bought = 0 } = melee;
  const { who: on, down, braced } = world.models[otherThan(terms, by)]!;
  const circumstances = holding({
    melee: true,
    charging,
    retaliating,
    rear: isFromTheRear(world, terms, by),
    outnumbering: outnumbers(world, terms, by),
    'knocked-down': down,
    braced,
  });
  const defence = retaliating ? { ...terms, armourDice: undefined } : terms;
  const blow = { by: world.models[by]!.who, on, weapon: undefined, circumstances, slowed, bought };
  return resolveAttack(ref, world, blow, defence);
}

/** Puts a fight's states in order for odds. A model that is never struck need not say what wounds it has. */
export const woundsLeft = ({ models }: World, { attacker, defender }: Terms): number =>
  (models[attacker]!.wounds ?? 0) + (models[defender]!.wounds ?? 0);

const hasDice = (world: World, terms: Terms, by: number) =>
  world.models[by]!.who.profile.need('melee-dice') > 0 || outnumbers(world, terms, by);

/** The end of an action of `by`, in which `struck` took the last attack. */
function conclude(before: World, { world, terms, by }: Bout, struck: number): Next {
  const model = world.models[struck]!;
  const defender = struck === terms.defender;
  if (isRemoved(model)) return end(world, defender ? 'attacker-wins' : 'defender-wins');
  if (terms.toTheFinish && [terms.attacker, terms.defender].some((each) => hasDice(world, terms, each)))
    return takingTurn({ world, terms, by: otherThan(terms, by) });
  const felled = model.down && !before.models[struck]!.down;
  return end(world, felled ? (defender ? 'defender-down' : 'attacker-down') : 'both-remain');
}

/** VG-MEL-4: a survivor that is standing, and is not both activated and fatigued. */
function mayRetaliate(model: Model): boolean {
  return !isRemoved(model) && !model.down && !(model.activated && model.fatigued);
}

/** A Melee action: the attack, and then any retaliation. */
export function strike(ref: Referee, melee: Melee): Next {
  const { terms, by } = melee;
  const on = otherThan(terms, by);
  const [name, other] = [by, on].map((each) => melee.world.models[each]!.who.name);
  const before = melee.turn ? faceEnemy(ref, melee) : melee.world;
  ref.note('VG-MEL-1', () => `${name}: a Melee attack on ${other}`);
  const world = attack(ref, before, melee, false);
  if (mayRetaliate(world.models[on]!)) return go(retaliate, { world, terms, by: on }, woundsLeft(world, terms) + 0.6);
  return conclude(before, { world, terms, by }, on);
}

/** VG-MEL-4: it turns, attacks with no bonus dice, and becomes fatigued, or activated if it was fatigued. */
export function retaliate(ref: Referee, bout: Bout): Next {
  const { terms, by } = bout;
  const [enemy, { who, fatigued }] = [otherThan(terms, by), bout.world.models[by]!];
  const price = fatigued ? 'activated' : 'fatigued';
  const said = by === terms.defender ? terms.retaliate : undefined;
  const does = ref.choose<boolean>({
    name: 'retaliate',
    rule: 'VG-MEL-4',
    side: who.side,
    prompt: () => `Does ${who.name} retaliate against ${bout.world.models[enemy]!.who.name}?`,
    policy: said === undefined ? `${who.name} retaliates whenever it may.` : undefined,
    pick: () => said ?? true,
    options: () => [
      { answer: true, label: `Retaliate, and become ${price}` },
      { answer: false, label: 'Do not retaliate' },
    ],
    declined: false,
  });
  if (!does) return conclude(bout.world, { ...bout, by: enemy }, by);
  ref.note('VG-MEL-4', () => `${who.name}: retaliates, and becomes ${price}`);
  const before = marked(faceEnemy(ref, bout), by, { [price]: true });
  return conclude(before, { world: attack(ref, before, bout, true), terms, by: enemy }, enemy);
}

/** VG-MEL-6: no Power is spent after the first attack. */
export function withoutPower({ world, terms, by }: Bout): Bout {
  const warbands = world.warbands.some(({ power }) => power) && world.warbands.map((each) => ({ ...each, power: 0 }));
  return {
    world: warbands ? { ...world, warbands } : world,
    terms: terms.armourDice === undefined ? terms : { ...terms, armourDice: undefined },
    by,
  };
}

const takingTurn = (bout: Bout): Next => go(takeTurn, withoutPower(bout), woundsLeft(bout.world, bout.terms) + 0.3);

/** VG-MEL-6: a model's turn in a fight to the finish begins. Says whether it has an action left to attack with. */
export function beginTurn(ref: Referee, bout: Bout): { readonly world: World; readonly acts: boolean } {
  const { terms, by } = bout;
  const other = otherThan(terms, by);
  let { world } = bout;
  if (world.models[by]!.activated && world.models[other]!.activated) {
    ref.note('VG-MEL-6', () => 'A new round begins');
    world = marked(marked(world, by, { activated: false }), other, { activated: false });
  }
  const before = world.models[by]!;
  if (before.activated) return { world, acts: false };
  const { model, left } = woken(before);
  ref.cite('VG-MEL-6');
  tellWaking(ref, before);
  if (model.down) tellStanding(ref, model.who);
  return { world: withModel(world, { ...model, down: false }), acts: left > Number(model.down) };
}

export function takeTurn(ref: Referee, bout: Bout): Next {
  const { terms, by } = bout;
  const { world, acts } = beginTurn(ref, bout);
  if (acts && hasDice(world, terms, by)) return go(strike, { world, terms, by, turn: true }, woundsLeft(world, terms));
  return takingTurn({ world, terms, by: otherThan(terms, by) });
}
