import type { TapeEntry } from '../../engine/play/tape.ts';
import { end, type Next, worldOf } from '../../engine/steps.ts';
import type { ChosenTactic } from '../supposition.ts';
import { MILLISECOND } from '../work.ts';
import type { Forecaster } from './forecaster.ts';
import { FRESH_TRIALS, type Runner } from './race.ts';

/** A fight that takes more work than this is forecast from where it has come to. */
const LONGEST = 15 * MILLISECOND;
/** The fights that end a turn have other dice than the action before them. */
const LATER_DICE = 512;
/** With more models than this in the pending fights, they take too long to play out at every action. */
const MOST_FIGHTING = 60;

/** One trial's worth, where a step and any fights that it leaves to be fought at once are played by the game's own rules. */
export function playOut<World>(
  forecaster: Forecaster<World>,
  index: number,
  start: Next<World>,
  tape: readonly TapeEntry[] = [],
  own: ChosenTactic = { place: 0 },
): number {
  const { decision, side, turn } = forecaster;
  const { ruleset } = decision.facts.setting;
  const tactic = { ...own, isMatched: (index % 4) + 0.5 > 4 * (1 - forecaster.weights.matched) };
  const first = decision.ahead.trial(start, tape, tactic, index, LONGEST);
  const then = first.step ? undefined : ruleset.battle.next(first.world);
  const world = worldOf(
    then && 'upkeep' in then ? decision.ahead.trial(then.upkeep, [], tactic, LATER_DICE + index, LONGEST) : first,
  );
  // A forecast begins with this turn's scoring, so units that are ready for the next must wait for that.
  const isOver = ruleset.snapshot(world).turn.number > turn;
  const board = decision
    .boardIn(world)
    .map((piece) => (isOver ? { ...piece, standing: { ...piece.standing, ready: false } } : piece));
  const next = ruleset.battle.next(world);
  const sketch = forecaster.sketchOf(board, forecaster.groundIn(world, board));
  return forecaster.trial(sketch, index, 'side' in next && next.side !== side ? -1 : 1);
}

/** Such trials are costly, so a race goes round the same few. */
export function fewTrials(count: number, trial: Runner['trial']): Runner['trial'] {
  const made: number[] = [];
  return (index) => {
    const place = index < FRESH_TRIALS ? index % count : index;
    return (made[place] ??= trial(place));
  };
}

/** Trials of how much better the pending fights go by the game's own rules than in a forecast, if nobody acts again first. */
export function forecastErrors<World>(forecaster: Forecaster<World>, before: World, count: number): Runner['trial'] {
  const { decision } = forecaster;
  const { ruleset, scenario } = decision.facts.setting;
  const world = scenario.units.reduce((each, { name }) => ruleset.amend(each, name, { activated: true }), before);
  const board = decision.boardIn(world);
  const fighting = board.reduce((sum, { standing, models }) => sum + (standing.engaged.length > 0 ? models : 0), 0);
  if (fighting > MOST_FIGHTING || !('upkeep' in ruleset.battle.next(world))) return () => 0;
  const sketch = forecaster.sketchOf(board, forecaster.groundIn(world, board));
  return fewTrials(count, (index) => playOut(forecaster, index, end(world)) - forecaster.trial(sketch, index, -1));
}
