import { lineUp } from '../lab/ranking/line-up.ts';
import { withOurs } from '../library/games.ts';
import { rankingOf } from '../report/ranking/ranking.ts';
import { rankingText } from '../report/ranking/text.ts';
import type { RankFlags } from './commands/rank.ts';
import { reading } from './inputs.ts';
import { runJob } from './jobs.ts';
import { report } from './output.ts';
import { listsFrom } from './study-inputs.ts';

/** Two catalogues as they are listed, or one unit's loadouts. */
const FEW_PAIRS = 1000;
const [NARROWEST, WIDEST_UNSEEN] = [60, 120];

export async function runRanking(mine: string, flags: RankFlags): Promise<void> {
  const { against, loadouts, sample, seed, json, all } = flags;
  const { lists, title, unimported } = listsFrom(against === undefined ? [mine] : [mine, against], flags);
  const linedUp = lineUp({ ...lists, unimported, loadouts, sample, seed }, withOurs(reading));
  const spec = linedUp.pairings;
  const brief = spec.attackers.length * spec.defenders.length <= FEW_PAIRS;
  await runJob({ task: 'rank', spec, noun: 'pairs', brief }, flags, (rows) => {
    const ranking = rankingOf(linedUp, [...rows]);
    const width = Math.max(NARROWEST, process.stdout.columns || WIDEST_UNSEEN);
    report(json, ranking, () =>
      [...(ranking.warnings ?? []), rankingText(ranking, title, { all, width })].join('\n\n'),
    );
  });
}
