/** Something whose worth is known only by trials. */
export interface Runner {
  /** Added to the mean of its trials. */
  readonly start: number;
  /** The nth trial has the same dice for every runner. */
  readonly trial: (index: number) => number;
}

/** A runner drops out once it is this many standard errors behind. */
const SURE = 1.5;
const FEWEST = 8;
/** How many times its first trials a close race may go to. */
export const MOST_TRIALS = 8;

const known = new WeakMap<Runner['trial'], number[]>();

/** Those that have been made are not made again. */
function trialsOf({ trial }: Runner, count: number): readonly number[] {
  const made = known.get(trial) ?? [];
  known.set(trial, made);
  while (made.length < count) made.push(trial(made.length));
  return made;
}

export function meanOf(runner: Runner, count: number): number {
  const trials = trialsOf(runner, count);
  let sum = 0;
  for (let index = 0; index < count; index++) sum += trials[index]! / count;
  return runner.start + sum;
}

/** The first trial of those that check a race's result. */
export const FRESH_TRIALS = 1024;

/** The same runner with other dice. */
export const afresh = ({ start, trial }: Runner): Runner => ({ start, trial: (index) => trial(FRESH_TRIALS + index) });

function isBeaten(runner: Runner, leader: Runner, count: number): boolean {
  const [own, best, behind] = [
    trialsOf(runner, count),
    trialsOf(leader, count),
    meanOf(leader, count) - meanOf(runner, count),
  ];
  let squares = 0;
  for (let index = 0; index < count; index++) {
    const off = best[index]! + leader.start - own[index]! - runner.start - behind;
    squares += off * off;
  }
  return runner !== leader && count >= FEWEST && behind >= (SURE * Math.sqrt(squares)) / count;
}

/** Takes all the runners on to so many trials, a pair at a time, or as far as they have come when the work runs out. */
function runTo(runners: readonly Runner[], wanted: number, isOver: () => boolean): number {
  let count = Math.min(wanted, ...runners.map((runner) => trialsOf(runner, 0).length));
  while (count < wanted && (count === 0 || !isOver())) {
    count = Math.min(wanted, count + 2);
    for (const runner of runners) trialsOf(runner, count);
  }
  return count;
}

/**
 * The runners, best first. The trials double from `first` to `most`, and each time the worse half drop out, with any that
 * are plainly beaten. Each has the value that it would have beside the winner's, going by the trials that both had.
 */
export function race<Each extends Runner>(
  runners: readonly Each[],
  first: number,
  most: number,
  isOver = () => false,
): { runner: Each; value: number }[] {
  const ran: { runner: Each; count: number }[] = [];
  for (let [left, wanted] = [runners, first]; left.length > 0; wanted *= 2) {
    const count = runTo(left, wanted, isOver);
    const order = left.toSorted((a, b) => meanOf(b, count) - meanOf(a, count));
    const going = order
      .slice(0, Math.max(2, Math.ceil(order.length / 2)))
      .filter((runner) => !isBeaten(runner, order[0]!, count));
    left = going.length > 1 && count === wanted && count < most ? going : [];
    ran.unshift(...order.filter((runner) => !left.includes(runner)).map((runner) => ({ runner, count })));
  }
  let value = Infinity;
  return ran.map(({ runner, count }) => {
    const [winner] = ran as [(typeof ran)[number]];
    value = Math.min(value, meanOf(winner.runner, winner.count) + meanOf(runner, count) - meanOf(winner.runner, count));
    return { runner, value };
  });
}
