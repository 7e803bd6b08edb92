// The bot counts its work and never its time, so that a seed gives the same game on any machine.

/** About a millisecond, in a `Budget`'s units. */
export const MILLISECOND = 100_000;

/** The work past which a decision looks into nothing new, for each point of strength. */
export const WORK = 100 * MILLISECOND;

/** For one choice of action: each unit's moves of the bot's own, the guesses that are forecast, the actions that are looked into, and the first trials of each. */
export function breadthAt(strength: number) {
  const root = Math.sqrt(strength);
  return {
    ownMoves: Math.round(2 * root),
    guesses: Math.round(16 * root),
    looks: Math.round(5 * root * Math.sqrt(root)),
    trials: 8 * root * Math.sqrt(root),
    playOuts: Math.round(12 * root),
    work: WORK * strength,
  };
}
