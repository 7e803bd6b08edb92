import { Crowd } from '../../board.ts';
import { type Pool, type Referee, traitEffects } from '../../toolkit.ts';
import { armsOf, type Card, cardsOf } from './cards.ts';
import { active, afterChange, attackersIn, changed, type InCombat } from './combat.ts';
import { giveGround } from './retreats.ts';
import { shed } from './suppression.ts';
import { type Occasion, occasionOf } from './traits.ts';
import { say } from './wording.ts';
import {
  enemiesOf,
  isInRange,
  isLeader,
  marksOf,
  modelsLeft,
  type Stand,
  startingModels,
  without,
  type World,
} from './world.ts';

const HERO_REACH = 6;

interface Test {
  readonly unit: Card;
  readonly dice: number;
  readonly markers: number;
  readonly occasion?: Occasion;
  /** The enemies that it faces, for traits that bend a test from the other side. */
  readonly foes?: readonly Card[];
}

/** WS-LD-1: each attacking unit in the combat takes one test. WS-LD-5: one that passes goes on as normal. */
export function leadership(ref: Referee, state: InCombat): InCombat {
  const [{ combat }, { options }, friends] = [state, state.world, attackersIn(state)];
  const foes = cardsOf(combat.defenders);
  const [failures, occasion] = [[] as Card[], occasionOf(combat.round, 'testing')];
  let [{ world }, rolled] = [state, combat.dice];
  for (const unit of cardsOf(friends.map(({ of }) => of))) {
    const markers = marksOf(world, unit).suppression;
    if (markers === 0 && (!options['test-without-markers'] || isExcused(state, unit))) continue;
    const dice = leadershipOf(ref, world, unit, friends);
    const successes = ref.call(testLeadership, { unit, dice, markers, occasion, foes });
    rolled += dice;
    if (successes === 0) failures.push(unit);
    else ref.note('WS-LD-5', say.passes(unit));
    if (options['pass-removes-markers']) world = shed(ref, world, unit, successes, 'WS-LD-2');
  }
  return failures.reduce((each, unit) => fail(ref, each, unit), { world, combat: changed(combat, { dice: rolled }) });
}

/** Whether a unit with no markers lacks the stats for a test that could not change the answer. */
function isExcused({ world, combat }: InCombat, card: Card): boolean {
  const { stats } = card.rankAndFile;
  if (!combat.terms.brief || (stats.leadership !== undefined && stats.nerve !== undefined)) return false;
  const next = world.options.sequence.slice(combat.steps).find((step) => step === 'swings' || step === 'consolidation');
  return 2 * modelsLeft(world, card) >= startingModels(world, card) && next !== 'consolidation';
}

/** WS-LD-2: a die for each point of Leadership, each needing Nerve or less. Each marker after the first lowers Nerve. */
export function leadershipDice({ unit, dice, markers, occasion = [], foes = [] }: Test): Pool {
  const [{ rankAndFile }, enemy] = [unit, foes.map((foe) => foe.rankAndFile.traits)];
  const effects = traitEffects('leadership', { own: [rankAndFile.traits], enemy, circumstances: occasion });
  if (markers > 1) effects.push({ source: `${markers} markers`, rule: 'WS-LD-2', modify: 1 - markers });
  const [name, label, target] = ['leadership', 'for Leadership', rankAndFile.need('nerve')];
  return { by: unit, dice, stages: [{ name, label, rule: 'WS-LD-2', sides: 6, target, under: true, effects }] };
}

/** Gives the dice that succeed. */
export const testLeadership = (ref: Referee, test: Test): number => ref.roll(leadershipDice(test));

function leadershipOf(ref: Referee, world: World, card: Card, friends: readonly Stand[]): number {
  let dice = card.rankAndFile.need('leadership');
  // WS-LD-3: 1 less if its leader is not in the combat.
  if (!friends.some(({ of }) => of.unit === card && isLeader(world, of))) {
    dice = Math.max(0, dice - 1);
    ref.note('WS-LD-3', say.leaderless(card));
  }
  // WS-LD-4: a hero in the combat lends his to every unit with a member within 6 inches.
  for (const hero of friends) {
    if (!armsOf(hero.of).isHero || hero.of.profile.need('leadership') <= dice) continue;
    if (!hero.isNearAny(world.board.of(card), HERO_REACH)) continue;
    dice = hero.of.profile.need('leadership');
    ref.note('WS-LD-4', say.lends(hero.of, card, dice));
  }
  return dice;
}

function fail(ref: Referee, { world, combat: before }: InCombat, card: Card): InCombat {
  const [left, starting] = [modelsLeft(world, card), startingModels(world, card)];
  // WS-LD-9: below a quarter, the unit is destroyed.
  if (4 * left < starting) {
    ref.note('WS-LD-9', say.fails(card, left, starting, 'is destroyed'));
    return afterChange(
      { world: without(world, card.roster, 'lost-in-a-rout'), combat: before },
      card.side,
      'destroyed-below-a-quarter',
    );
  }
  // WS-LD-6: at half or more it retreats. WS-LD-7: below half it runs.
  const runs = 2 * left < starting;
  ref.note(runs ? 'WS-LD-7' : 'WS-LD-6', say.fails(card, left, starting, runs ? 'runs' : 'is shaken'));
  const combat = changed(before, {
    failed: [...before.failed, card],
    running: runs ? [...before.running, card] : before.running,
  });
  const moved = giveGround(ref, { world, combat }, card);
  if (moved === world) return { world, combat };
  const enemies = enemiesOf(world, card);
  const gone = moved.board
    .of(card)
    .filter((stand) => stand !== world.board.stands[stand.of.id] && !isInRange(world, stand, enemies));
  const after = runs && gone.length > 0 ? loseStragglers(ref, moved, card, gone) : moved;
  const runaways = [...combat.runaways, ...gone.map(({ of }) => of)];
  return afterChange({ world: after, combat: active(changed(combat, { runaways })) }, card.side, 'fled');
}

/** WS-LD-8: a model that has run out of the combat is destroyed if it is not then in coherency. */
function loseStragglers(ref: Referee, world: World, card: Card, gone: readonly Stand[]): World {
  ref.cite('WS-LD-8');
  if (startingModels(world, card) === 1) return world;
  const [coherency, fellows] = [card.rankAndFile.need('leadership'), new Crowd(world.board.of(card))];
  const isAlone = (stand: Stand) => fellows.near(stand, coherency).every((other) => other === stand);
  const lost = gone.filter(isAlone).map(({ of }) => of);
  for (const model of lost) ref.note('WS-LD-8', say.straggles(model));
  return without(world, lost, 'lost-out-of-coherency');
}
