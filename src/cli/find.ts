import { InputError } from '../engine/errors.ts';
import { grouped } from '../engine/limits.ts';
import { makeLink, play, saveGame, type Study, sweep } from '../index.ts';
import type { Replay, SweepRow } from '../lab/study.ts';
import { fightsWhere, MOST_SEARCHED } from '../lab/when.ts';
import { outputFor } from '../node/output-file.ts';
import { notesOf } from '../report/lab/notes.ts';
import { Summary } from '../report/lab/summary.ts';
import { noteLine, WIDTH } from '../report/lab/table.ts';
import { rarityOf } from '../report/lab/wording.ts';
import { wrapped } from '../report/plain-text.ts';
import { unitsInvolved } from '../report/warnings.ts';
import { loadScenario } from './changes.ts';
import { reading } from './inputs.ts';
import { runJob } from './jobs.ts';
import { beginAnswer, report, warn } from './output.ts';

interface FindFlags extends Pick<Study, 'when' | 'sample' | 'precision' | 'seed'> {
  readonly json?: boolean;
  readonly save?: string;
  readonly force?: boolean;
  readonly link?: boolean;
  readonly address?: string;
}

function fightLines({ seed, outcome, measures }: Replay, summary: Summary): string[] {
  const told = Object.entries(measures).filter(([, value]) => value !== 0);
  const figures = told.map(([name, value]) => `${name}=${value}`).join(', ');
  return [`Seed ${seed} plays one: ${summary.outcome(outcome).label}.`, `  ${wrapped(figures, WIDTH, '  ')}`.trimEnd()];
}

function noFightLine({ method, when }: SweepRow): string {
  if (method === 'sampled') return 'There is none to watch. A larger --sample may yet find one.';
  return when?.chance ? `It is too rare to be met in ${grouped(MOST_SEARCHED)} fights.` : 'There is none to watch.';
}

export async function runFind(file: string, { json, save, force, link, address, ...terms }: FindFlags): Promise<void> {
  const [scenario, { when, sample, precision, seed }] = [loadScenario(file), terms];
  const study = { scenarios: [{ name: file, scenario }], when, sample, precision, seed };
  const lab = sweep(study, reading);
  const output = outputFor(save, 'game', force);
  await runJob({ task: 'sweep', spec: study, noun: 'points' }, undefined, ([row]) => {
    const point = row!;
    if (point.reason !== undefined) throw new InputError(point.reason);
    const fight = point.replays?.when ?? fightsWhere(lab.when, lab.settingAt(0), point, lab.seed, 1)[0];
    const game = fight && (save !== undefined || link) ? play(scenario, { ...reading, seed: fight.seed }) : undefined;
    if (game) output?.write(saveGame(game));
    else if (output) warn(`No fight was found, so ${save} was not written.`);
    const shared = game && link ? makeLink(game, { address }) : undefined;
    const summary = new Summary({ title: '', lab, rows: [point] });
    const [{ method, warnings, basis }, { words, figures }] = [notesOf(summary), rarityOf(point)];
    const notes = [method, ...warnings, ...basis];
    const head = beginAnswer(json, unitsInvolved(scenario));
    report(
      json,
      { ...head, method: point.method, trials: point.trials, ...point.when, fight, link: shared, notes },
      () =>
        [
          summary.label('when'),
          `${words}: ${figures}.`,
          '',
          ...(fight ? fightLines(fight, summary) : [noFightLine(point)]),
          ...(fight && !game ? ['Add --link to share it, or --save GAME to keep it.'] : []),
          ...(game && save !== undefined ? [`Kept in ${save}: "affray replay ${save} --step" steps through it.`] : []),
          '',
          ...notes.map(noteLine),
          ...(shared ? ['', shared] : []),
        ].join('\n'),
    );
  });
}
