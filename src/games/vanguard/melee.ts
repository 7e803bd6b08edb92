import { type Board, flanksTowards, turnedToFlank } from '../../board.ts';
import { end, go, isDestroyed, marked, type Referee, withMarks, withUnits } from '../../toolkit.ts';
import { actionsOf, woken } from './activation.ts';
import { resolveAttack } from './attacks.ts';
import { came, PLAY } from './deeds.ts';
import { engagedWith, withContact } from './engaging.ts';
import { say } from './log-wording.ts';
import { type Card, type Fight, type Next, unitOf, type World } from './models.ts';
import { noMove } from './movement.ts';
import { choosesToRetaliate } from './policies.ts';
import { withoutPower } from './power.ts';
import { bearingOf, NONE, traitsOf, valueOf } from './scopes.ts';
import { isInRearArc } from './sight.ts';
import { wake } from './waking.ts';

/** What holds for the whole of a fight between two models. All but their names comes from a question. */
export const termsOf = (attacker: Card, defender: Card, fight?: Fight) => ({
  attacker,
  defender,
  rear: fight?.rear ?? false,
  outnumbering: fight?.outnumbering ?? false,
  inspired: fight?.inspired ?? [],
  armourDice: fight?.['armour-dice'] === 'best' ? undefined : fight?.['armour-dice'],
  spendsBest: [
    ...(fight?.['bonus-dice'] === 'best' ? [attacker] : []),
    ...(fight?.['armour-dice'] === 'best' ? [defender] : []),
  ],
  retaliate: fight?.retaliate,
  attackerRetaliates: fight?.['attacker-retaliates'],
  toTheFinish: fight?.rounds === 'all',
  use: fight?.use ?? NONE,
  asks: !fight,
  group: fight?.group,
});

export type Terms = ReturnType<typeof termsOf>;

/** One of the two is about to act, perhaps with some optional traits that it has `chosen`. */
export type Turn = Readonly<{ world: World; terms: Terms; by: Card; chosen?: readonly string[] | undefined }>;
export type Melee = Turn & Readonly<{ charging?: boolean; slowed?: boolean; bought?: number; turn?: boolean }>;

export const otherThan = ({ attacker, defender }: Terms, card: Card): Card => (card === attacker ? defender : attacker);

/** VG-ARC-3: the attacker is wholly in the target's rear arc. With no table, it is so until the target turns. */
export function isFromTheRear({ board, contacts }: World, terms: Terms, by: Card): boolean {
  const on = otherThan(terms, by);
  return board ? isInRearArc(board, by, on) : terms.rear && by === terms.attacker && contacts[on.index]!.faces !== by;
}

/** VG-MEL-2: the target is engaged by more enemies than the attacker is. */
function outnumbers(world: World, terms: Terms, by: Card): boolean {
  if (!world.board) return terms.outnumbering && by === terms.attacker;
  return engagedWith(world, otherThan(terms, by)).length > engagedWith(world, by).length;
}

function attack(ref: Referee, world: World, melee: Melee, retaliating: boolean) {
  const { terms, by, charging, slowed = false, bought = 0, chosen } = melee;
  const on = otherThan(terms, by);
  const [rear, outnumbering] = [isFromTheRear(world, terms, by), outnumbers(world, terms, by)];
  const others = engagedWith(world, on).filter((each) => each !== by);
  // VG-SPC-8: with no table, a model that is outnumbered is engaged with another.
  const facts = {
    melee: true,
    charging,
    retaliating,
    rear,
    outnumbering,
    surrounded: outnumbering || others.length > 0,
  };
  // VG-SPC-10: a friend with Swarm doubles the bonus.
  const swarming = outnumbering && others.some((each) => each.side === by.side && traitsOf(world, each).has('Swarm'));
  const plan = {
    by,
    on,
    weapon: undefined,
    facts,
    slowed,
    bought,
    swarming,
    chosen,
    group: retaliating ? undefined : terms.group,
  };
  const defence = retaliating ? { ...terms, armourDice: undefined } : terms;
  return resolveAttack(ref, world, plan, defence, (each) => faceEnemy(ref, { world: each, terms, by: on }));
}

/** VG-MEL-1: a Melee action is the attack, and then any retaliation. */
export function strike(ref: Referee, melee: Melee): Next {
  const { terms, by } = melee;
  const [on, before] = [otherThan(terms, by), melee.turn ? faceEnemy(ref, melee) : melee.world];
  ref.note('VG-MEL-1', () => say.attacks(by, on));
  const struck = attack(ref, before, melee, false);
  const [turn, free] = [{ world: struck.world, terms, by: on }, came(struck, 'free-retaliation', on)];
  if (!came(struck, 'no-retaliation', on) && mayRetaliate(turn, free))
    return go(retaliate, free ? { ...turn, free } : turn);
  return conclude(before, { ...turn, by }, on);
}

/** VG-MEL-4: a survivor may retaliate if it is standing, and is not both activated and fatigued. */
function mayRetaliate({ world, terms, by }: Turn, free: boolean): boolean {
  const unit = unitOf(world, by);
  if (isDestroyed(unit) || !engagedWith(world, by).includes(otherThan(terms, by))) return false;
  return !unit.marks['knocked-down'] && (free || !(unit.marks.activated && unit.marks.fatigued));
}

/** VG-MEL-4: it turns, attacks with no bonus dice, and becomes fatigued, or activated if it was fatigued. */
export function retaliate(ref: Referee, turn: Turn & { readonly free?: boolean }): Next {
  const { world, terms, by, free } = turn;
  const [enemy, price] = [
    otherThan(terms, by),
    free ? undefined : unitOf(world, by).marks.fatigued ? 'activated' : 'fatigued',
  ];
  const asked = by === terms.defender ? terms.retaliate : terms.attackerRetaliates;
  if (!choosesToRetaliate(ref, unitOf(world, by), unitOf(world, enemy), price, asked))
    return conclude(world, { world, terms, by: enemy }, by);
  ref.note('VG-MEL-4', () => say.retaliates(by, price));
  const before = withMarks(faceEnemy(ref, turn), by, price ? { [price]: true } : {});
  return conclude(before, { world: attack(ref, before, turn, true).world, terms, by: enemy }, enemy);
}

/** VG-MEL-5: a square base turns on the spot. A longer one is placed flush, if it has room and leaves no enemy. */
function turned({ board, card, enemy }: { board: Board<Card>; card: Card; enemy: Card }): Board<Card> {
  const [own, other] = [board.standOf(card), board.standOf(enemy)];
  const flank = flanksTowards(own, other)[0]!;
  if (flank === 'front') return board;
  const onTheSpot = turnedToFlank(own, flank);
  if (onTheSpot) return board.with(onTheSpot);
  const flush = noMove(board, card).flushAgainst(other, flanksTowards(other, own)[0]!);
  return flush && board.touching(own).every((each) => board.touching(flush).includes(each)) ? board.with(flush) : board;
}

function faceEnemy(ref: Referee, { world, terms, by }: Turn): World {
  const enemy = otherThan(terms, by);
  const board = world.board && ref.survey(turned, { board: world.board, card: by, enemy });
  if (board ? board.standOf(by).facing === world.board!.standOf(by).facing : !isFromTheRear(world, terms, enemy))
    return world;
  ref.note('VG-MEL-5', () => say.turns(by, enemy));
  return board ? { ...world, board } : withContact(world, by, { faces: enemy });
}

const hasDice = (world: World, terms: Terms, by: Card) =>
  by.profile.need('melee-dice') > 0 ||
  outnumbers(world, terms, by) ||
  valueOf('melee-dice', 0, bearingOf(world, by, ['melee'])) > 0;

/** The end of an action of `by`, in which `struck` took the last attack. */
function conclude(before: World, { world, terms, by }: Turn, struck: Card): Next {
  const [unit, isDefender] = [unitOf(world, struck), struck === terms.defender];
  if (isDestroyed(unit)) return end(world, isDefender ? 'attacker-wins' : 'defender-wins');
  if (isDestroyed(unitOf(world, otherThan(terms, struck))))
    return end(world, isDefender ? 'defender-wins' : 'attacker-wins');
  if (terms.toTheFinish && [terms.attacker, terms.defender].some((each) => hasDice(world, terms, each)))
    return passTurn({ world, terms, by });
  const felled = unit.marks['knocked-down'] && !unitOf(before, struck).marks['knocked-down'];
  return end(world, felled ? (isDefender ? 'defender-down' : 'attacker-down') : 'both-remain');
}

/** VG-MEL-6: in a fight to the finish they activate in turn, and no Power is spent after the first attack. */
export const othersTurn = ({ world, terms, by }: Turn): Turn => ({
  world: withoutPower(world),
  terms:
    terms.armourDice === undefined && terms.use.length === 0 && terms.group === undefined
      ? terms
      : { ...terms, armourDice: undefined, use: NONE, group: undefined },
  by: otherThan(terms, by),
});

const passTurn = (turn: Turn): Next => go(takeTurn, othersTurn(turn));

/** VG-MEL-6: a model recovers and stands if it must. Gives the short actions that it has left to attack with. */
export function beginTurn(ref: Referee, turn: Turn): { readonly world: World; readonly actions: number } {
  const both = [turn.by, otherThan(turn.terms, turn.by)].map((card) => unitOf(turn.world, card));
  const isNewRound = both.every(({ marks }) => marks.activated);
  if (isNewRound) ref.note('VG-MEL-6', say.newRound);
  const [unit, other] = isNewRound ? both.map((each) => marked(PLAY.renewed(each), { activated: false })) : both;
  if (unit!.marks.activated) return { world: turn.world, actions: 0 };
  ref.cite('VG-MEL-6');
  const { world, recovered } = wake(ref, withUnits(turn.world, woken(unit!), other!), unit!, turn.terms);
  const down = unit!.marks['knocked-down'];
  if (down) ref.note('VG-RND-2', () => say.standsUp(turn.by));
  return {
    world: down ? withMarks(world, turn.by, { 'knocked-down': false }) : world,
    actions: actionsOf(unit!) + Number(recovered) - Number(down),
  };
}

export function takeTurn(ref: Referee, turn: Turn): Next {
  const [{ terms, by }, { world, actions }] = [turn, beginTurn(ref, turn)];
  if ([by, otherThan(terms, by)].some((card) => isDestroyed(unitOf(world, card))))
    return conclude(world, { world, terms, by }, by);
  if (actions === 0 || !hasDice(world, terms, by)) return passTurn({ world, terms, by });
  return go(strike, { world, terms, by, turn: true });
}
