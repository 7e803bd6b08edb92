import type { Referee } from '../../engine/referee.ts';
import { end, go } from '../../engine/steps.ts';
import { listed, plural } from '../../engine/wording.ts';
import { isNearAny } from '../../space/sliding/body.ts';
import { tiersOf } from './allocation.ts';
import {
  afterChange,
  atNextStep,
  attackersIn,
  type Combat,
  defendersIn,
  type Fray,
  type Terms,
  whoIsIn,
} from './combat.ts';
import { consolidation } from './consolidation.ts';
import { leadership } from './leadership.ts';
import { type ByCamp, type Camp, type Model, otherCamp } from './models.ts';
import { pushBacks } from './push-back.ts';
import { withdraw } from './retreats.ts';
import { outsiders, shooting, shotOccasion } from './shooting.ts';
import { suppressSide } from './suppression.ts';
import { swingOccasion, swings } from './swings.ts';
import type { Occasion } from './traits.ts';
import { type Ending, type Next, standing, unitsOf, type World } from './world.ts';
import { type Toll, unleash, type Volley } from './wounds.ts';

const NONE: readonly never[] = [];

/** What each round starts afresh. */
const FRESH = {
  steps: 0,
  failed: NONE,
  running: NONE,
  struck: NONE,
  braced: NONE,
  bloodied: [false, false],
  parting: undefined,
} as const;

/** A combat that these models are in, before its first round. */
export function beginCombat(world: World, members: ByCamp<readonly Model[]>, terms: Terms): Next {
  const combat: Combat = {
    terms,
    round: 0,
    attacker: otherCamp(terms.first),
    members,
    ...FRESH,
    counts: [0, 0],
    stirred: 0,
    runaways: NONE,
    dice: 0,
  };
  return go(startRound, { world, combat });
}

function conclude(world: World, { terms, round, dice }: Combat, ending: Ending, loser?: Camp): Next {
  const { chronicle } = world;
  const after = {
    ...world,
    chronicle: { rounds: chronicle.rounds + round, dice: chronicle.dice + dice, ending, loser },
  };
  if (terms.sequel) return terms.sequel(after);
  return end(after, loser === undefined ? ending : loser === terms.first ? 'defender-wins' : 'attacker-wins');
}

const HOW: Partial<Record<Ending, string>> = {
  'wiped-out': 'has nobody left in it',
  fled: 'has fled',
  'destroyed-below-a-quarter': 'has broken below a quarter of its strength',
  'pushed-out': 'has been pushed out of it',
  'moved-away': 'has moved away',
};

/** WS-CC-10: the combat ends when a round starts with no enemies in range of each other. */
function part(ref: Referee, { world, combat }: Fray): Next {
  const { camp, how } = combat.parting ?? { camp: combat.attacker, how: 'moved-away' };
  // Where the last to stand their ground are cut down and the rest have got away, the side has fled.
  const ending =
    how === 'wiped-out' && standing(world, combat.runaways).some(({ of }) => of.camp === camp) ? 'fled' : how;
  ref.note(
    'WS-CC-10',
    () => `The combat is over after ${plural(combat.round, 'round')}: ${world.field.sides[camp]} ${HOW[ending]}`,
  );
  return conclude(world, combat, ending, camp);
}

const rollCall = (models: readonly Model[]) =>
  listed(unitsOf(models).map((unit) => `${unit.name} (${models.filter((model) => model.unit === unit).length})`));

/** WS-CC-9: the defender becomes the attacker, and WS-CC-3: who is in the combat is worked out again. */
export function startRound(ref: Referee, fray: Fray): Next {
  const { world, combat } = fray;
  const members = whoIsIn(world, combat.members);
  if (members[0].length === 0) return part(ref, fray);
  // WS-CC-12: too many rounds, or two in a row with no attack and no move.
  const isIdle = combat.round - combat.stirred >= 2;
  if (isIdle || combat.round >= world.options['round-limit']) {
    ref.note(
      'WS-CC-12',
      () => `Stalemate: ${isIdle ? 'two rounds with no attack and no move' : plural(combat.round, 'round')}`,
    );
    return conclude(withdraw(ref, { world, combat: { ...combat, members } }), combat, 'stalemate');
  }
  if (combat.round >= combat.terms.rounds) return conclude(world, combat, 'fighting-on');
  const [round, attacker] = [combat.round + 1, otherCamp(combat.attacker)];
  ref.note(
    'WS-CC-3',
    () => `Round ${round}: ${rollCall(members[attacker])} attacking ${rollCall(members[otherCamp(attacker)])}`,
  );
  return go(nextStep, { world, combat: { ...combat, ...FRESH, round, attacker, members } });
}

function suffer(ref: Referee, world: World, toll: Toll, before: Combat): Fray {
  const camp = otherCamp(before.attacker);
  const rolled = { ...before, stirred: before.round, dice: before.dice + toll.dice };
  ref.cite('WS-CC-5');
  const after = suppressSide(ref, { world, combat: rolled }, camp, toll.dead, toll.count);
  return toll.dead.length === 0 ? after : afterChange(after.world, after.combat, camp, 'wiped-out');
}

function afterSwings(ref: Referee, world: World, toll: Toll, combat: Combat): Next {
  return go(combat.terms.brief ? startRound : nextStep, suffer(ref, world, toll, { ...combat, struck: toll.struck }));
}

/** WS-SHT-7: shooting suppresses as swings do. */
function afterShots(ref: Referee, world: World, toll: Toll, combat: Combat): Next {
  ref.cite('WS-SHT-7');
  return go(nextStep, suffer(ref, world, toll, combat));
}

/** In each side's first round, tells what its hits will face. */
function introduce(ref: Referee, { round }: Combat, volleys: readonly Volley[], occasion: Occasion): void {
  if (round > 2) return;
  for (const { arm, target } of volleys) ref.note('WS-HTH-5', () => arm.against(target, occasion).describe());
}

const victimsIn = (fray: Fray) => tiersOf(fray.world, defendersIn(fray), attackersIn(fray));

/** Whether the defenders are of one kind, and any one of them would keep the combat going. */
function areAlike(fray: Fray): boolean {
  const [attackers, defenders, range] = [attackersIn(fray), defendersIn(fray), fray.world.options['combat-range']];
  return defenders.every((stand) => stand.of.kind === defenders[0]!.of.kind && isNearAny(stand, attackers, range));
}

/** WS-CC-9: the steps of a round, in the order of the `sequence`. */
function nextStep(ref: Referee, { world, combat: before }: Fray): Next {
  const step = world.options.sequence[before.steps];
  const combat = atNextStep(before);
  const fray = { world, combat };
  const { brief } = combat.terms;
  switch (step) {
    case 'leadership':
      return go(nextStep, ref.call(leadership, fray));
    case 'swings': {
      const volleys = ref.call(swings, fray);
      if (volleys.length === 0) return go(brief ? startRound : nextStep, fray);
      const [occasion, victims] = [swingOccasion(fray), victimsIn(fray)];
      introduce(ref, combat, volleys, occasion);
      // Forgetting who failed lets exact odds follow the swings once, and not twice.
      const rest = brief ? { ...combat, failed: NONE, running: NONE } : combat;
      return unleash(world, {
        volleys,
        occasion,
        victims,
        beyond: undefined,
        brief,
        alike: brief && areAlike(fray),
        rest,
        finish: afterSwings,
      });
    }
    case 'push-backs':
      return go(nextStep, ref.call(pushBacks, fray));
    case 'shooting': {
      const { volleys, braced } = ref.call(shooting, fray);
      if (volleys.length === 0) return go(nextStep, fray);
      const [occasion, victims, rest] = [shotOccasion(fray), victimsIn(fray), { ...combat, braced }];
      introduce(ref, combat, volleys, occasion);
      return unleash(world, { volleys, occasion, victims, beyond: outsiders, brief, rest, finish: afterShots });
    }
    case 'consolidation':
      return go(nextStep, ref.call(consolidation, fray));
    default:
      return go(startRound, fray);
  }
}
