import { Crowd } from '../../board.ts';
import { listed, type Referee } from '../../toolkit.ts';
import type { Arm } from './attacks.ts';
import { armsOf, cardsOf, type Model } from './cards.ts';
import type { InCombat } from './combat.ts';
import { deadliness, prefersGun } from './deadliness.ts';
import { canShoot, targetFor } from './sight.ts';
import { casualtyFor } from './tactics.ts';
import type { Occasion } from './traits.ts';
import { isEngaged, isLeader, type Stand, type World } from './world.ts';

/** How an answer names a model: by its unit and its number there, from 1. */
const answerFor = ({ unit, index }: Model) => ({ unit: unit.name, model: index + 1 });
const optionFor = (model: Model) => ({ answer: answerFor(model), label: model.name });
type Answer = ReturnType<typeof answerFor>;
const isNamed = ({ unit, index }: Model, answer: Answer) => index + 1 === answer.model && unit.name === answer.unit;

export function chooseCombat(ref: Referee, side: string, combats: readonly Model[][]): Model[] {
  if (combats.length === 1) return combats[0]!;
  const label = (models: Model[]) => listed(cardsOf(models).map(({ name }) => name));
  const number = ref.choose<number>({
    name: 'combat-order',
    rule: 'WS-CC-11',
    side,
    prompt: () => 'Which combat is fought next?',
    policy: 'In order: separate combats are fought in the order of their units.',
    pick: () => 1,
    options: () => combats.map((models, index) => ({ answer: index + 1, label: label(models) })),
  });
  return combats[number - 1]!;
}

export function chooseFoe(ref: Referee, model: Model, touching: readonly Stand[]): Model {
  // Hits are allocated afterwards, so there is nothing to choose between foes that are alike.
  const { kind } = armsOf(touching[0]!.of);
  if (touching.every(({ of }) => armsOf(of).kind === kind)) return kind;
  const [foes, skill] = [touching.map(({ of }) => of), (foe: Model) => foe.profile.need('weapon-skill')];
  const answer = ref.choose<Answer>({
    name: 'strike',
    rule: 'WS-HTH-1',
    side: model.side,
    prompt: () => `Whom does ${model.name} swing at?`,
    policy: 'Easiest mark: a model swings at the enemy of lowest Weapon Skill that it touches.',
    routine: true,
    pick: () => answerFor(foes.reduce((best, each) => (skill(each) < skill(best) ? each : best))),
    options: () => foes.map(optionFor),
  });
  return foes.find((foe) => isNamed(foe, answer))!;
}

/** Models that can take hits, in ranks: those that their owner would miss least come first. */
export type Victims = readonly (readonly Model[])[];

/** What the attacks so far have done to a model. */
export const [UNHURT, STRUCK, DEAD] = [0, 1, 2];

export function inOrderOfLoss(world: World, stands: readonly Stand[], enemies: readonly Stand[]): Victims {
  const [ranks, crowd] = [[] as (Model[] | undefined)[], new Crowd(enemies)];
  for (const stand of stands) {
    const { profile, unit } = stand.of;
    const usual = profile.special ? 2 : profile === unit.rankAndFile ? 0 : 1;
    const worth = armsOf(stand.of).isHero ? 4 : isLeader(world, stand.of) ? 3 : usual;
    (ranks[2 * worth + (isEngaged(stand, crowd) ? 0 : 1)] ??= []).push(stand.of);
  }
  return ranks.filter((rank) => rank !== undefined);
}

function usualCasualty(victims: Victims, wounds: readonly number[], aimed: boolean): Model | undefined {
  for (const rank of aimed ? victims.toReversed() : victims) {
    const unhurt = aimed ? undefined : rank.find(({ id }) => wounds[id] === UNHURT);
    const model = unhurt ?? rank.find(({ id }) => wounds[id] !== DEAD);
    if (model) return model;
  }
  return undefined;
}

/** One hit, and those that it may be put on. */
export interface Hit {
  readonly aimed: boolean;
  readonly piercing: boolean;
  readonly arm: Arm;
  readonly occasion: Occasion;
  readonly victims: Victims;
  readonly brief: boolean;
}

/** Who takes the next hit, if anyone is left to. The defender says, unless the hit is `aimed` by a 6+6. */
export function chooseCasualty(ref: Referee, hit: Hit, wounds: readonly number[], world: World | undefined) {
  const { victims, arm, aimed } = hit;
  const usual = usualCasualty(victims, wounds, aimed);
  if (!usual) return undefined;
  const living = () => victims.flat().filter(({ id }) => wounds[id] !== DEAD);
  const answer = ref.choose<Answer>({
    name: 'casualties',
    rule: !aimed ? (arm.isGun ? 'WS-SHT-5' : 'WS-HTH-6') : arm.isGun ? 'WS-SHT-6' : 'WS-HTH-2',
    side: aimed ? arm.kind.side : usual.side,
    prompt: () => `Who takes ${aimed ? 'the 6+6' : 'a hit'} from ${arm.kind.unit.name} (${arm.weapon.name})?`,
    policy: aimed
      ? 'Best first: the attacker puts a 6+6 on a hero, or else a leader, or else a special model.'
      : 'Plainest first: the defender spreads hits over its rank and file, engaged ones first, and spares special weapons, leaders and heroes.',
    routine: true,
    pick: () => answerFor(usual),
    tactics: [() => answerFor(world ? casualtyFor(world, living(), hit) : usual)],
    options: () => living().map(optionFor),
  });
  return isNamed(usual, answer) ? usual : living().find((model) => isNamed(model, answer));
}

export const chooseToTest = (ref: Referee, side: string, model: Model): boolean =>
  ref.choose<boolean>({
    name: 'fall-test',
    rule: 'WS-PB-8',
    side,
    prompt: () => `Test to kill ${model.name} by the fall?`,
    policy: 'No mercy: every fall that can kill is tested.',
    routine: true,
    pick: () => true,
    options: () =>
      [true, false].map((answer) => ({ answer, label: answer ? 'Make the Strength test' : 'Let it live' })),
  });

function usualShot({ world, combat }: InCombat, stand: Stand, guns: readonly Arm[], defenders: Crowd<Stand>) {
  const mayClose =
    !combat.failed.includes(stand.of.unit) && world.options.sequence.includes('consolidation', combat.steps);
  let best: { gun: Arm; target: Model; kills: number } | undefined;
  for (const gun of guns) {
    const target = targetFor(world, stand, gun, defenders);
    const kills = target ? deadliness(gun, target.of) : 0;
    if (!target || (best && kills <= best.kills)) continue;
    const waits =
      gun.weapon.hands === 2 && mayClose && target.level === stand.level && !prefersGun(gun, stand.of, target.of);
    if (!waits || !stand.isNear(target, stand.of.profile.need('move') / 2)) best = { gun, target: target.of, kills };
  }
  return best;
}

export function chooseShot(ref: Referee, state: InCombat, stand: Stand, guns: readonly Arm[], defenders: Crowd<Stand>) {
  const { assaultGuns } = armsOf(stand.of);
  const shot = (gun: Arm, target: Model) => ({ gun: assaultGuns.indexOf(gun) + 1, at: answerFor(target) });
  const shotsOf = (gun: Arm) =>
    defenders.all
      .filter((target) => canShoot(state.world, stand, gun, target))
      .map(({ of }) => ({ answer: shot(gun, of), label: `Fire ${gun.weapon.name} at ${of.name}` }));
  const answer = ref.choose<ReturnType<typeof shot> | 'hold'>({
    name: 'shoot',
    rule: 'WS-SHT-1',
    side: stand.of.side,
    prompt: () => `Does ${stand.of.name} shoot?`,
    policy:
      'Shoot unless blows are better: a model fires its deadliest gun at the nearest enemy, but holds a two-handed one if it can reach contact and its swings are deadlier.',
    routine: true,
    pick() {
      const usual = usualShot(state, stand, guns, defenders);
      return usual ? shot(usual.gun, usual.target) : 'hold';
    },
    options: () => [...guns.flatMap(shotsOf), { answer: 'hold', label: 'Hold fire' }],
  });
  if (answer === 'hold') return undefined;
  return { gun: assaultGuns[answer.gun - 1]!, target: defenders.all.find(({ of }) => isNamed(of, answer.at))!.of };
}
