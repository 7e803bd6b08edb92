import { ifPossible } from '../engine/errors.ts';
import type { Drag } from '../engine/guides.ts';
import { QUESTION_WORK } from '../engine/limits.ts';
import type { Game } from '../engine/play/game.ts';
import type { Chances, Contest, OutcomeText, Setting } from '../engine/ruleset.ts';
import { fightFrom, fightOf } from '../engine/scenario/scenario-fields.ts';
import { type Action, type Fight, type GameFields, namesIn, type Scenario } from '../engine/scenario/scenario.ts';
import { worldOf } from '../engine/steps.ts';
import { titleOf } from '../engine/wording.ts';
import { readScenario } from '../formats/scenario.ts';
import { firstOfBest } from '../odds/deciding.ts';
import { type Estimate, Estimator } from '../odds/estimate.ts';
import { meanOf } from '../odds/figures.ts';
import { type Query, queryOf } from '../odds/query.ts';
import { shownMean } from '../odds/sampled.ts';
import { measureLabel } from '../report/measures.ts';
import { outcomeText } from '../report/outcomes.ts';
import { isHeld } from './judging.ts';

/** The odds of one way that a fight may be fought. */
export interface Prospect {
  /** The reply that it supposes, where the other player has a choice. */
  readonly label: string;
  /** How many it was sampled from, unless it is exact. */
  readonly trials: number | undefined;
  /** The chance of an outcome that favours the attacker. */
  readonly hope: number;
  /** The mean of each measure, such as losses, under its label and in words. */
  readonly means: readonly (readonly [label: string, mean: number, shown: string])[];
  readonly outcomes: readonly (OutcomeText & { readonly chance: number })[];
}

export interface Forecast {
  readonly title: string;
  /** The side that attacks. */
  readonly side: string;
  /** One, or one for each answer to the choice that comes first. */
  readonly prospects: readonly Prospect[];
  /** The one that whoever has that choice does best to take. */
  readonly best: Prospect;
}

/** A hand does not wait: these get this share of the work that a question asked on its own may take. */
const SHARE = 1 / 3;
const MOST_OPTIONS = 8;
const ORDER = { attacker: 0, neither: 1, defender: 2 };

type Way = readonly [label: string, query: Query<unknown>];
/** What a way is worth to whoever chooses it. */
type Worth = (prospect: Prospect, chances: Chances, attacker: string) => number;

function forecast(setting: Setting, ways: readonly Way[], worth: Worth = () => 0): Forecast {
  const { ruleset, scenario } = setting;
  const fight = ways[0]![1].fights.at(-1)!;
  const estimator = new Estimator(setting, {}, QUESTION_WORK * SHARE);
  const prospectOf = (label: string, estimate: Estimate): Prospect => {
    const outcomes = Object.entries(estimate.outcomes)
      .filter(([, chance]) => chance > 0)
      .map(([outcome, chance]) => ({ ...outcomeText(ruleset, outcome, [fight]), chance }))
      .toSorted((a, b) => ORDER[a.favours] - ORDER[b.favours]);
    const hope = outcomes.reduce((sum, { favours, chance }) => sum + (favours === 'attacker' ? chance : 0), 0);
    const means = Object.entries(estimate.measures).flatMap(([name, measure]) => {
      const mean = meanOf(measure);
      return mean === undefined
        ? []
        : [[measureLabel(name, [fight]), mean, shownMean(measure, estimate.sampling?.trials, 1)] as const];
    });
    return {
      label,
      trials: estimate.sampling?.trials,
      hope,
      means,
      outcomes,
    };
  };
  const attacker = [fight['attacker']].flat()[0];
  const side = scenario.units.find(({ name }) => name === attacker)?.side ?? '';
  const estimates = ways.map(([, query], done) => estimator.estimateWithin(1 / (ways.length - done), query));
  const prospects = estimates.map((estimate, index) => prospectOf(ways[index]![0], estimate));
  const worths = estimates.map(({ outcomes, details }, index) =>
    worth(prospects[index]!, { ...outcomes, ...details }, side),
  );
  return { title: ruleset.question.title(fight), side, prospects, best: prospects[firstOfBest(worths)]! };
}

function fightForecast(setting: Setting, start: unknown, fight: Fight): Forecast {
  const contest = setting.ruleset.question.contest?.(start, fight, []);
  const replies = contest?.options ?? [{ name: '', fight }];
  return forecast(
    setting,
    replies.map((reply) => [titleOf(reply.name), { start, fights: [reply.fight] }]),
    contest && ((_, chances) => contest.score(chances)),
  );
}

/** The position with a unit put where it is being held, by no rule but that it fits there. */
function putDown(position: Scenario, { unit, paths, facing }: Drag): Scenario {
  const units = position.units.map((each) => {
    if (each.name !== unit) return each;
    const left = [...paths];
    const at = each.at!.map((spot, model) => (each.lost?.includes(model + 1) ? spot : (left.shift()?.at(-1) ?? spot)));
    return { ...each, at, ...(facing !== undefined && { facing: [facing] }) };
  });
  const { mission: _mission, ...rest } = position;
  return { ...rest, units };
}

function chargeFrom({ setting }: Game, world: unknown, unit: string, enemy: string): Forecast | undefined {
  return ifPossible(() => {
    const fight = setting.ruleset.guides?.charge(world, unit, enemy);
    return fight && fightForecast(setting, world, fightFrom(setting.ruleset, fight));
  });
}

/** The odds of the charge that a drag into a fight is: by its own paths, or by the rules' where those will not do. */
function chargeInto(game: Game, world: unknown, drag: Drag, enemy: string): Forecast | undefined {
  const { setting, waiting } = game;
  const acting = waiting.kind === 'choice' && waiting.name === 'action';
  for (const { answer } of ifPossible(() => setting.ruleset.guides?.meanings(world, drag)) ?? []) {
    const found = ifPossible(() => {
      const fight = fightOf(setting.ruleset, world, answer);
      if (!fight || !namesIn(fight, 'defender').includes(enemy)) return undefined;
      if (fight['paths']) return fightForecast(setting, world, fight);
      return acting ? actionForecast(game, answer) : undefined;
    });
    if (found) return found;
  }
  return chargeFrom(game, world, drag.unit, enemy);
}

/** The odds against each enemy that a unit could charge from where it stands or is held; or that it is being put into a fight with. */
export function chargeForecasts(game: Game, drag: Drag): (readonly [enemy: string, forecast: Forecast])[] {
  const { ruleset } = game.setting;
  const [position, world] = [game.position(), worldOf(game.checkpoint.next)];
  const own = position.units.find(({ name }) => name === drag.unit)!;
  const enemies = position.units.filter(({ side, models, lost = [] }) => side !== own.side && lost.length < models);
  const moved = drag.onto === undefined && isHeld(drag);
  const fighters = (moved && ifPossible(() => ruleset.guides?.fighters(world, drag))) || [];
  const met = enemies.filter(({ name }) => fighters.some(({ unit }) => unit === name));
  const there =
    moved && met.length === 0 ? ifPossible(() => readScenario(putDown(position, drag), [ruleset]).world) : world;
  if (there === undefined) return [];
  return (met.length > 0 ? met : enemies).flatMap(({ name }) => {
    const found = met.length > 0 ? chargeInto(game, world, drag, name) : chargeFrom(game, there, own.name, name);
    // A charge that is sure to come to nothing is one that cannot be made.
    return found?.prospects.some(({ hope, outcomes }) => hope > 0 || outcomes.length > 1)
      ? [[name, found] as const]
      : [];
  });
}

/** The odds of the fight under way: after each answer to the choice that is waiting, or else from here. */
export function choiceForecast(game: Game, contest?: Contest<GameFields>): Forecast | undefined {
  return ifPossible(() => {
    const { waiting } = game;
    if (waiting.kind === 'over' || (waiting.kind === 'choice' && waiting.name === 'action')) return undefined;
    const query = queryOf(game);
    const underWay = query.underWay!;
    if (!underWay.next.step) return undefined;
    if (waiting.kind === 'roll') return forecast(game.setting, [['', query]]);
    const options = waiting.options();
    if (options.length < 2 || options.length > MOST_OPTIONS) return forecast(game.setting, [['', query]]);
    const after = (answer: unknown) => ({
      ...underWay,
      tape: [...underWay.tape, { choice: waiting.name, rule: waiting.rule, side: waiting.side, answer }],
    });
    // Where a question could leave this choice to be best, its answers are named and weighed as they are there.
    const asked = contest?.key === waiting.name ? contest : undefined;
    return forecast(
      game.setting,
      options.map(({ label, answer }) => [
        asked ? titleOf(String(answer)) : label,
        { ...query, underWay: after(answer) },
      ]),
      ({ hope }, chances, attacker) => asked?.score(chances) ?? (waiting.side === attacker ? hope : -hope),
    );
  });
}

/** The odds of an action that is an attack, with the player's own paths if it has any. The game is left as it was. */
export function actionForecast(game: Game, action: Action): Forecast | undefined {
  const world = worldOf(game.checkpoint.next);
  const tape = [...game.tape];
  return ifPossible(() => {
    const fight = fightOf(game.setting.ruleset, world, action);
    if (!fight) return undefined;
    if (!action.paths) return fightForecast(game.setting, world, fight);
    const contest = ifPossible(() => game.setting.ruleset.question.contest?.(world, fight, []));
    try {
      game.choose(action);
      // Where the fight waits for a later phase, nothing is under way.
      return choiceForecast(game, contest) ?? (fight['paths'] ? fightForecast(game.setting, world, fight) : undefined);
    } finally {
      game.follow(tape);
    }
  });
}
