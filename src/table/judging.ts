import { DiceCup } from '../dice/generator.ts';
import { InputError, type Measurement, Refusal } from '../engine/errors.ts';
import type { Drag, Models } from '../engine/guides.ts';
import { PlayingReferee } from '../engine/playing.ts';
import { positionOf } from '../engine/position.ts';
import type { Option } from '../engine/referee.ts';
import type { Setting } from '../engine/ruleset.ts';
import type { Action } from '../engine/scenario.ts';
import { worldOf } from '../engine/steps.ts';
import type { WaitingForChoice } from '../engine/waiting.ts';
import { type Figure, type Scene, unitsOf } from './scene.ts';

export interface Objection {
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

/** What a stat that the scenario left out makes impossible to say is left unsaid. */
export function unlessLacking<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError || error instanceof Refusal) return undefined;
    throw error;
  }
}

const MOST_STEPS = 12;

/** The world just after an action has moved its unit, if nobody reacts. Its dice are not the game's. */
function rehearse({ ruleset, scenario }: Setting, world: unknown, action: Action): unknown {
  const cup = new DiceCup(0);
  const ref = new PlayingReferee(
    {
      throw: ({ handful }) => cup.throw(handful),
      answer: (choice) => ('declined' in choice ? choice.declined! : choice.pick()),
    },
    ruleset.replacements,
  );
  const index = scenario.units.findIndex(({ name }) => name === action.unit);
  const places = (each: unknown) => JSON.stringify(ruleset.snapshot(each).units[index]!.at);
  const start = places(world);
  let next = ruleset.battle.act(world, action);
  for (let steps = 0; steps < MOST_STEPS; steps++) {
    if (ruleset.snapshot(worldOf(next)).units[index]!.lost.length > ruleset.snapshot(world).units[index]!.lost.length)
      break;
    if (places(worldOf(next)) !== start) return worldOf(next);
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
  const meanings = (choice && isHeld(drag) && unlessLacking(() => meaningsOf(setting, world, choice, drag))) || [];
  const objections = meanings.map(({ answer }) => objectionTo(() => choice!.check(answer)));
  const options = meanings.filter((_, index) => !objections[index]);
  const after =
    drag.onto !== undefined && options[0] ? rehearse(setting, world, options[0].answer as Action) : undefined;
  const index = scene.units.findIndex(({ name }) => name === drag.unit);
  const [there, held] = [after ?? world, { ...drag, onto: undefined }];
  const enemies = scene.units.filter(({ side, figures }) => side !== scene.units[index]!.side && figures.length > 0);
  return {
    options,
    objection: options.length === 0 ? objections[0] : undefined,
    spent: unlessLacking(() => guides?.spent?.(world, drag)),
    ends: after === undefined ? undefined : unitsOf(positionOf(setting, after))[index]!.figures,
    fighters: unlessLacking(() => guides?.fighters(there, held)) ?? [],
    sight: enemies.flatMap(({ name }) => {
      const sight = unlessLacking(() => guides?.sight?.(there, held, name));
      return sight ? [[name, sight] as const] : [];
    }),
  };
}
