import { DiceCup } from '../dice/generator.ts';
import { ifPossible, InputError, type Measurement, Refusal } from '../engine/errors.ts';
import type { Drag, Models } from '../engine/guides.ts';
import { type Driver, PlayingReferee } from '../engine/play/playing.ts';
import type { WaitingForChoice } from '../engine/play/waiting.ts';
import type { Option } from '../engine/referee.ts';
import type { Setting } from '../engine/ruleset.ts';
import { same } from '../engine/same.ts';
import type { Action } from '../engine/scenario/scenario.ts';
import { worldOf } from '../engine/steps.ts';
import { distance, type Point } from '../space/point.ts';
import { type Figure, type Scene, sceneOf, type UnitView } from './scene.ts';
import { routeTo } from './telling.ts';

interface Objection {
  /** Nothing, where the fault is not a rule's. */
  readonly rule: string | undefined;
  readonly reason: string;
  readonly measurement: Measurement | undefined;
}

/** What the rules make of a unit where it is being held. */
export interface Judgement {
  /** The legal answers that it may mean, likeliest first. */
  readonly options: readonly Option<unknown>[];
  /** Why there are none. */
  readonly objection?: Objection;
  readonly spent?: readonly number[];
  /** Where the rules would put its models, if it is left to them. */
  readonly ends?: readonly Figure[];
  readonly routes?: readonly (readonly Point[])[];
  readonly fighters: readonly Models[];
  readonly sight: readonly (readonly [enemy: string, sight: 'clear' | 'partial' | 'blocked'])[];
}

export const isHeld = ({ paths, facing, onto }: Drag): boolean =>
  onto !== undefined || facing !== undefined || paths.some((path) => path.length > 0);

function objectionTo(attempt: () => void): Objection | undefined {
  try {
    attempt();
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return { rule: error.rule, reason: error.reason, measurement: error.measurement };
    if (!(error instanceof InputError)) throw error;
    return { rule: undefined, reason: error.problems[0]!.message, measurement: undefined };
  }
}

const MOST_STEPS = 12;
/** Sight is worked out to this many enemies, the nearest. */
const MOST_SEEN = 4;

/** The world just after an action has moved its unit, if nobody reacts, and the choices made. Its dice are not the game's. */
function rehearse({ ruleset }: Setting, world: unknown, action: Action, index: number) {
  const [cup, answers] = [new DiceCup(0), [action] as unknown[]];
  const driver: Driver = {
    throw: ({ handful }) => cup.throw(handful),
    answer(choice) {
      const answer = 'declined' in choice ? choice.declined! : choice.pick();
      answers.push(answer);
      return answer;
    },
  };
  const ref = new PlayingReferee(driver, ruleset.replacements);
  const start = ruleset.snapshot(world).units[index]!;
  let next = ruleset.battle.act(world, action);
  for (let steps = 0; steps < MOST_STEPS; steps++) {
    const { at, lost } = ruleset.snapshot(worldOf(next)).units[index]!;
    if (lost.length > start.lost.length) break;
    if (!same(at, start.at)) return { world: worldOf(next), answers };
    if (!next.step) break;
    next = ref.advance(next);
  }
  return undefined;
}

function meaningsOf({ ruleset }: Setting, world: unknown, choice: WaitingForChoice, drag: Drag): Option<unknown>[] {
  if (choice.name === 'action') return ruleset.guides?.meanings(world, drag) ?? [];
  if (choice.moves?.unit !== drag.unit || drag.onto !== undefined) return [];
  const { paths, facing } = drag;
  return [{ label: 'Put them here', answer: { paths, ...(facing !== undefined && { facing }) } }];
}

/** `choice` is the one waiting for a person, if any is. Without it, a drag only measures. */
export function judge(
  setting: Setting,
  world: unknown,
  scene: Scene,
  choice: WaitingForChoice | undefined,
  drag: Drag,
): Judgement {
  const { guides } = setting.ruleset;
  const meanings = (choice && isHeld(drag) && ifPossible(() => meaningsOf(setting, world, choice, drag))) || [];
  const objections = meanings.map(({ answer }) => objectionTo(() => choice!.check(answer)));
  const options = meanings.filter((_, index) => !objections[index]);
  const index = scene.units.findIndex(({ name }) => name === drag.unit);
  const leftToRules = choice?.name === 'action' && (drag.onto !== undefined || guides?.arcs);
  const after = leftToRules && options[0] ? rehearse(setting, world, options[0].answer as Action, index) : undefined;
  const ends = after && sceneOf(setting, after.world).units[index]!.figures;
  const [there, held] = after
    ? [after.world, { unit: drag.unit, paths: drag.paths.map(() => []) }]
    : [world, { ...drag, onto: undefined }];
  const { side, figures } = scene.units[index]!;
  const away = (enemy: UnitView) => distance(enemy.figures[0]!.at, figures[0]!.at);
  const enemies = scene.units
    .filter((unit) => unit.side !== side && unit.figures.length > 0)
    .toSorted((a, b) => away(a) - away(b));
  return {
    options,
    objection: options.length === 0 ? objections[0] : undefined,
    spent: ifPossible(() => guides?.spent(world, drag)),
    ends,
    routes: ends?.map(({ at }) => routeTo(at, after!.answers)),
    fighters: ifPossible(() => guides?.fighters(there, held)) ?? [],
    sight: enemies.slice(0, MOST_SEEN).flatMap(({ name }) => {
      const sight = ifPossible(() => guides?.sight?.(there, held, name));
      return sight ? [[name, sight] as const] : [];
    }),
  };
}
