// The bot counts its work and never its time, so that a seed gives the same game on any machine.

/** About a millisecond, in a `Budget`'s units. */
export const MILLISECOND = 100_000;

/** The work that a decision may take, for each point of strength. */
export const WORK = 20 * MILLISECOND;

/** The work of judging a board, which compares every unit with every other. */
export const workToJudge = (units: number): number => (0.01 + 0.0001 * units * units) * MILLISECOND;
