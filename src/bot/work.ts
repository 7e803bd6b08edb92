// The bot counts its work and never its time, so that a seed gives the same game on any machine.

/** About a millisecond, in a `Budget`'s units. */
export const MILLISECOND = 100_000;

/** The work past which a decision looks into nothing new, for each point of strength. */
export const WORK = 100 * MILLISECOND;

/** How widely one decision is searched. */
export function breadthAt(strength: number) {
  const root = Math.sqrt(strength);
  return {
    /** Moves of the bot's own: for each unit, and then to spots around the best. */
    ownMoves: Math.round(2 * root),
    nearMoves: Math.min(12, 2 * (strength - 1)),
    /** The guesses that are forecast, the actions that are looked into, and the trials of each: at first, and as a rule. */
    guesses: 26 * strength - 10,
    looks: 10 * strength - 5,
    firstTrials: 3.5 + 4.5 * root,
    trials: 1.5 + 6.5 * strength,
    /** Whether forecasts ask the game which charges have a way through, which takes pathfinding. */
    findsWays: strength > 1,
    /** For a pending fight: how often it is played out, and how many of the game's tactics are tried in it. */
    playOuts: 8 + Math.round(12 * strength * Math.sqrt(root)),
    tactics: 6 + strength,
    /** How many times its usual trials each of those tactics has. */
    tacticTrials: 1.5 + strength,
    work: WORK * strength,
    /** Past this, the trials of what it has looked into are cut short too. */
    mostWork: 5 * WORK * strength,
  };
}
