import type { Setting } from '../../engine/ruleset.ts';
import type { Point } from '../../space/point.ts';
import type { Sketch } from '../forecast/sketch.ts';
import { WORK } from '../work.ts';
import { Decision } from './decision.ts';
import { Forecaster } from './forecaster.ts';
import { afresh, meanOf, race } from './race.ts';

const TRIALS = 2;
/** A unit leaves its place in the line only for this share of an army, as so few trials show small gains that are not there. */
const DOUBT = 0.015;
/** The best units are thought about first, until this much work is done. */
const MOST_WORK = WORK * 1.5;

/** Where each of some units would best begin, of the spots that are open to it, with the enemy where it stands. */
export function bestSpots<World>(
  setting: Setting<World>,
  side: string,
  units: readonly number[],
  spotsFor: (spread: number) => readonly Point[],
  strength: number,
): Map<number, Point> {
  const view = { setting, world: setting.world, scored: {}, side };
  const forecaster = new Forecaster(view, new Decision(view, strength), strength);
  const turn = setting.ruleset.snapshot(setting.world).turn;
  const [{ worth }, first] = [forecaster.sketch.terms, turn.side === side ? 1 : -1];
  const moved = (from: Sketch, unit: number, to: Point) => {
    const sketch = from.copy();
    sketch.move(sketch.blocks[unit]!, to);
    return sketch;
  };
  // A forecast is too short to show the cost of hiding in a corner, so no unit begins further from the objectives than its line.
  const { goals, apart } = forecaster.sketch.terms;
  const aims = goals.length > 0 ? goals : forecaster.sketch.theirs;
  const remoteness = (spot: Point) => aims.reduce((sum, { at }) => sum + apart(spot, at), 0);
  // What is measured for a unit that stays is not for one that is moved, so all are moved, and compared alike.
  let sketch = units.reduce((each, unit) => moved(each, unit, [...each.blocks[unit]!.at]), forecaster.sketch);
  for (const unit of units.toSorted((a, b) => worth[b]! - worth[a]!)) {
    if (forecaster.decision.spent > MOST_WORK * strength) break;
    const { piece, at } = sketch.blocks[unit]!;
    const isFree = (spot: Point) =>
      sketch.ours.every(
        (other) => other.unit === unit || sketch.terms.apart(spot, other.at) > piece.spread + other.piece.spread,
      );
    const runnerOf = (own: Sketch, start: number) => ({
      own,
      start,
      trial: (index: number) => forecaster.trial(own, index, first),
    });
    const others = spotsFor(piece.spread)
      .filter((spot) => isFree(spot) && remoteness(spot) <= remoteness(at))
      .map((spot) => runnerOf(moved(sketch, unit, spot), 0));
    const [stays, trials] = [
      runnerOf(sketch, DOUBT * sketch.stakes.army),
      forecaster.trials(TRIALS * Math.sqrt(strength)),
    ];
    if (trials === 0) break;
    const [best] = race(others, trials, 4 * trials);
    if (best && meanOf(afresh(best.runner), 8 * trials) > meanOf(afresh(stays), 8 * trials)) sketch = best.runner.own;
  }
  return new Map(units.map((unit) => [unit, sketch.blocks[unit]!.at]));
}
