import { DiceCup } from '../dice/generator.ts';
import type { Game, Player } from '../engine/play/game.ts';
import type { Figures, Ruleset, Setting } from '../engine/ruleset.ts';
import { BY_THE_MISSION } from '../engine/scenario/mission.ts';
import { type Action, onTable } from '../engine/scenario/scenario.ts';
import { UNFINISHED, worldOf } from '../engine/steps.ts';
import { makeSave, readSave } from '../formats/saved-game.ts';
import { readScenario } from '../formats/scenario.ts';
import { type Estimate, Estimator } from '../odds/estimate.ts';
import { gameOf } from '../odds/games.ts';
import { openingOf } from '../odds/query.ts';
import { offersFault } from './offers.ts';

export interface KitOptions {
  /** Random games of each scenario, and fights played to compare with the exact odds. */
  readonly games?: number;
  readonly trials?: number;
  /** How many of one game's rolls and choices it is saved and restored at. */
  readonly restores?: number;
  readonly seed?: number;
}

export interface Finding {
  readonly scenario: string;
  readonly check: string;
  /** What went wrong, if anything did. */
  readonly fault: string | undefined;
}

/** No game within the limits takes as many choices. */
const MOST_CHOICES = 20_000;

function demand(holds: boolean, fault: () => string): void {
  if (!holds) throw new Error(fault());
}

/** The fault that some work gives or throws. */
function faultIn(work: () => string | void): string | undefined {
  try {
    return work() ?? undefined;
  } catch (error) {
    return error instanceof Error ? error.message : String(error);
  }
}

function randomPlayer(seed: number): Player {
  const cup = new DiceCup(seed);
  let choices = 0;
  return (choice) => {
    demand(++choices < MOST_CHOICES, () => `seed ${seed}: the game does not end`);
    const options = choice.options();
    demand(options.length > 0, () => `seed ${seed}: stuck, with no answer on offer to "${choice.text}"`);
    return options[cup.below(options.length)]!.answer;
  };
}

function checkSums({ outcomes, measures }: Figures): void {
  for (const [name, chances] of [['outcomes', outcomes] as const, ...Object.entries(measures)]) {
    const sum = Object.values(chances).reduce((a, b) => a + b, 0);
    demand(
      Math.abs(sum - 1) < 1e-9 && Object.values(chances).every((chance) => chance > 0),
      () => `${name} sum to ${sum}`,
    );
  }
}

function checkFrequencies(exact: Figures, played: Figures, trials: number): void {
  const both = [
    ['outcome', exact.outcomes, played.outcomes] as const,
    ...Object.keys(exact.measures).map((name) => [name, exact.measures[name]!, played.measures[name] ?? {}] as const),
  ];
  for (const [name, expected, seen] of both) {
    for (const key of new Set([...Object.keys(expected), ...Object.keys(seen)])) {
      const [p, q] = [expected[key] ?? 0, seen[key] ?? 0];
      // Five standard errors, and three trials' grace for rare results; but none for an impossible one.
      const allowed = p === 0 ? 0 : 5 * Math.sqrt((p * (1 - p)) / trials) + 3 / trials;
      demand(Math.abs(p - q) <= allowed, () => `${name} ${key} has odds of ${p}, but came up ${q} of the time`);
    }
  }
}

/** Trials are costly where exact odds are hopeless. */
const FEW_TRIALS = 60;

/** With no exact odds to go by, a sample is held against games that are played through the tape, with other dice. */
function checkAgainstGames(setting: Setting, { outcomes, sampling }: Estimate, seed: number): void {
  const ends = Array.from(
    { length: FEW_TRIALS },
    (_, game) => gameOf(setting, { seed: seed + game, mode: 'fight' }).playOn().outcome!,
  );
  for (const outcome of new Set([...Object.keys(outcomes), ...ends])) {
    const [p, q] = [outcomes[outcome] ?? 0, ends.filter((each) => each === outcome).length / FEW_TRIALS];
    const both = (p + q) / 2;
    const allowed = 4 * Math.sqrt(both * (1 - both) * (1 / FEW_TRIALS + 1 / sampling!.trials));
    demand(Math.abs(p - q) <= allowed, () => `${outcome} was sampled at ${p}, but ended ${q} of the games`);
  }
}

/** How many positions of one game are looked at, spread over its length. */
const EVERY = 3;

interface RandomGame {
  readonly seed: number;
  readonly game: Game;
  /** The first thing that was offered or drawn as reachable, and yet not accepted. */
  readonly offersFault: string | undefined;
}

/** Plays at random to the end, and looks at what is offered on the way. */
function playAtRandom(setting: Setting, mode: Game['mode'], seed: number): RandomGame {
  const player = randomPlayer(seed);
  let actions = 0;
  let fault: string | undefined;
  const game = gameOf(setting, { seed, mode }).playOn((choice, soFar) => {
    if (mode === 'battle' && !fault && choice.name === 'action' && actions++ % EVERY === 0) {
      const offered = choice.options().map(({ answer }) => answer as Action);
      const found = faultIn(() => offersFault(setting, worldOf(soFar.checkpoint.next), offered));
      fault = found && `seed ${seed}, action ${actions}: ${found}`;
    }
    return player(choice, soFar);
  });
  return { seed, game, offersFault: fault };
}

/** Every position on the way must be a legal set-up, with no bases overlapping. */
function checkPositions(setting: Setting, { seed, game }: RandomGame): void {
  demand(game.outcome !== undefined && game.outcome !== UNFINISHED, () => `seed ${seed}: the game does not end`);
  const positions = new Set(
    [0, ...game.tape.map((_, index) => index + 1)].map((entries) => JSON.stringify(game.position(entries))),
  );
  for (const position of positions) readScenario(JSON.parse(position), [setting.ruleset]);
  const known = new Set([...setting.ruleset.rules.map(({ id }) => id), 'HOUSE-TRAIT', BY_THE_MISSION]);
  const stray = game.log.find(({ rule }) => !known.has(rule));
  demand(!stray, () => `the log names ${stray?.rule}, which is not among the rules`);
}

/** Twin games: one runs straight through, and the other is saved and opened again at each roll and choice. */
function playTwins(setting: Setting, { seed, game: straight }: RandomGame, restores: number): void {
  const player = randomPlayer(seed);
  let twin = gameOf(setting, { seed, mode: straight.mode });
  const restored = () => {
    const { game, notice } = readSave(JSON.parse(makeSave(twin)), [setting.ruleset], gameOf);
    demand(!notice, () => `after ${twin.tape.length} entries: ${notice}`);
    return game!;
  };
  for (let step = 0; step < restores && twin.outcome === undefined; step++) {
    const { waiting } = twin;
    if (waiting.kind === 'choice') twin.choose(player(waiting, twin));
    else twin.roll();
    twin = restored();
  }
  twin.playOn(player);
  demand(makeSave(restored()) === makeSave(straight), () => `seed ${seed}: saving and restoring changed the game`);
}

/** Puts a ruleset through what every game must pass, on each of these scenarios. */
export function conform(
  ruleset: Ruleset,
  scenarios: Readonly<Record<string, unknown>>,
  options: KitOptions = {},
): Finding[] {
  const { games = 5, trials = 2000, restores = 60, seed = 1 } = options;
  const findings: Finding[] = [];
  for (const [scenario, raw] of Object.entries(scenarios)) {
    const run = (check: string, work: () => string | void) => findings.push({ scenario, check, fault: faultIn(work) });
    const setting = readScenario(raw, [ruleset]);
    const modes = [
      ...(setting.scenario.fight ? (['fight'] as const) : []),
      ...(onTable(setting.scenario) ? (['battle'] as const) : []),
    ];
    if (setting.scenario.fight) {
      const estimate = (sample?: number) => new Estimator(setting, { sample, seed }).estimate(openingOf(setting));
      const isHopeless = ruleset.question.mustSample?.(setting.world, setting.scenario.fight);
      let odds: Estimate | undefined;
      run('played frequencies agree with the odds', () => {
        odds = estimate(isHopeless ? FEW_TRIALS : undefined);
        if (odds.sampling) checkAgainstGames(setting, odds, seed);
        else checkFrequencies(odds, estimate(trials), trials);
      });
      // A sample's shares sum to 1 whatever the rules do.
      if (odds && !odds.sampling) run('exact chances sum to 1', () => checkSums(odds!));
    }
    // Play is the costly part, so the checks share their games.
    const played = new Map<string, RandomGame>();
    const gameAt = (mode: Game['mode'], index: number) => {
      const key = `${mode} ${index}`;
      if (!played.has(key)) played.set(key, playAtRandom(setting, mode, seed + index));
      return played.get(key)!;
    };
    const gamesOf = (mode: Game['mode']) => Array.from({ length: games }, (_, index) => gameAt(mode, index));
    if (modes.includes('battle'))
      run(
        'whatever is offered or drawn as reachable is accepted',
        () => gamesOf('battle').find((each) => each.offersFault)?.offersFault,
      );
    for (const mode of modes) {
      run(`random play of the ${mode} ends, and bases never overlap`, () => {
        for (const each of gamesOf(mode)) checkPositions(setting, each);
      });
      run(`saving and restoring the ${mode} changes nothing`, () => playTwins(setting, gameAt(mode, 0), restores));
    }
  }
  return findings;
}
