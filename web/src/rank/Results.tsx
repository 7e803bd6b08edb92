import type { rank, Ranking } from 'affray';
import { useState } from 'react';
import {
  nameOfRow,
  notAppliedLines,
  packLink,
  plural,
  type RankedAttack,
  type RankedUnit,
  rowsWorthShowing,
  type UnitText,
} from '#ui';
import { setPicks } from '../armies/keeping.ts';
import { Button } from '../controls/Button.tsx';
import { Choices } from '../controls/inputs.tsx';
import { sentence, Trouble, Warnings } from '../controls/Notice.tsx';
import { Cited } from '../controls/RuleLink.tsx';
import { Sheet } from '../controls/Sheet.tsx';
import { Fold } from '../forms/Fold.tsx';
import { unusedName } from '../forms/values.ts';
import { hrefOf, navigate, setParams, useRoute } from '../shell/route.ts';
import { saving } from '../store/database.ts';
import type { StoredArmy } from '../store/records.ts';
import { HeatMap } from './HeatMap.tsx';
import { Answers, type ShowOdds, Targets, Units } from './lists.tsx';
import { useRanking } from './useRanking.ts';

interface ResultsProps {
  readonly mine: StoredArmy;
  /** Those of mine that are ranked. */
  readonly units: readonly UnitText[];
  readonly theirs: StoredArmy;
  readonly terms: NonNullable<Parameters<typeof rank>[2]>;
}

function oddsOf(
  { mine, theirs, terms }: ResultsProps,
  row: RankedUnit,
  enemy: string,
  { fight }: RankedAttack,
): string {
  const [unit, other] = [
    mine.units.find(({ name }) => name === row.unit)!,
    theirs.units.find(({ name }) => name === enemy)!,
  ];
  const attacker = { ...unit, side: 'attacker', take: row.take.length > 0 ? row.take : undefined };
  const defender = { ...other, side: 'defender', name: unusedName(enemy, [unit]) };
  const asked = { ...fight, attacker: attacker.name, defender: defender.name };
  return hrefOf('odds', [], {
    q: packLink({
      game: mine.game,
      system: mine.system,
      ...terms.houseRules,
      units: [attacker, defender],
      fight: [asked],
    }),
  });
}

function Notes({ ranking }: { ranking: Ranking }) {
  const { game, assumptions, skipped, 'house-rules': rules, 'not-applied': unknown } = ranking;
  const folds = {
    'Left out of the ranking': skipped.map(({ name, reason }) => `${name}: ${sentence(reason)}`),
    'Rules not applied': notAppliedLines(unknown),
    'What was assumed': [...assumptions, ...(rules.length > 0 ? [`House rulings: ${rules.join(', ')}.`] : [])],
  };
  return Object.entries(folds).map(
    ([title, lines]) =>
      lines.length > 0 && (
        <Fold key={title} title={title} note={String(lines.length)}>
          <ul className="tips">
            {lines.map((line) => (
              <li key={line}>
                <Cited game={game} text={line} />
              </li>
            ))}
          </ul>
        </Fold>
      ),
  );
}

function Views({ ranking, ...props }: ResultsProps & { ranking: Ranking }) {
  const [{ mine, units }, { params }] = [props, useRoute()];
  const [[all, setAll], [opened, setOpened]] = [useState(false), useState<RankedUnit>()];
  const alone = units.length === 1 ? ranking.rows.find(({ listed }) => listed) : undefined;
  const rows = all || alone ? ranking.rows : rowsWorthShowing(ranking);
  const views = [
    ...(alone ? [{ value: 'targets', label: 'Targets' }] : []),
    { value: 'units', label: alone ? 'Loadouts' : 'Units' },
    { value: 'answers', label: 'Answers' },
    { value: 'map', label: 'Map' },
  ];
  const view = (views.find(({ value }) => value === params.get('view')) ?? views[0]!).value;
  const showOdds: ShowOdds = (...pair) => navigate(oddsOf(props, ...pair));
  const take = ({ unit, take: picks }: RankedUnit) => {
    setOpened(undefined);
    const id = mine.unitIds[mine.units.findIndex(({ name }) => name === unit)]!;
    saving(setPicks(mine.id, id, picks.length > 0 ? picks : undefined));
  };
  return (
    <>
      <Warnings warnings={ranking.warnings} />
      <Choices
        label="Show"
        options={views}
        value={view}
        onChange={(next) => setParams({ view: next }, { replace: true })}
      />
      <p className="small">{ranking.measure}</p>
      <Fold title="It leaves out" note="Speed, range, orders, objectives…">
        <p className="small">{ranking['leaves-out']}</p>
      </Fold>
      {view === 'targets' && <Targets row={alone!} onOdds={showOdds} />}
      {view === 'units' && <Units ranking={ranking} rows={rows} onOpen={setOpened} />}
      {view === 'answers' && <Answers ranking={ranking} onOdds={showOdds} />}
      {view === 'map' && <HeatMap ranking={ranking} rows={rows} onOdds={showOdds} />}
      {(view === 'units' || view === 'map') && rows.length < ranking.rows.length && (
        <Button onClick={() => setAll(true)}>Show {plural(ranking.rows.length - rows.length, 'other loadout')}</Button>
      )}
      <div className="folds">
        <Notes ranking={ranking} />
      </div>
      {opened && (
        <Sheet
          title={nameOfRow(opened)}
          footer={
            !opened.listed && (
              <Button onClick={() => take(opened)}>
                {opened.take.length > 0 ? 'Take these upgrades' : 'Drop its upgrades'}
              </Button>
            )
          }
          onClose={() => setOpened(undefined)}
        >
          <Targets row={opened} onOdds={showOdds} />
        </Sheet>
      )}
    </>
  );
}

export function Results(props: ResultsProps) {
  const [{ mine, units, theirs, terms }, { game, system }] = [props, props.mine];
  const { state, progress, ranking, error, cancel, again } = useRanking(
    { game, system, units, skipped: units === mine.units ? mine.skipped : [] },
    { game, units: theirs.units, skipped: theirs.skipped },
    terms,
  );
  const { done = 0, count, secondsLeft = 0 } = progress ?? {};
  const pairs = count ? `${done.toLocaleString('en')} of ${count.toLocaleString('en')} pairs` : 'Working it out';
  return (
    <section className="card stack" aria-label="Ranking" aria-busy={state === 'running'}>
      {state !== 'done' && (
        <div className="row apart">
          <div className="field grow">
            <p className="muted small" role="status" aria-live="off">
              {state === 'cancelled'
                ? 'Cancelled.'
                : `${pairs}${secondsLeft >= 2 ? `, about ${Math.round(secondsLeft)} seconds left` : '…'}`}
            </p>
            {state === 'running' && <progress aria-label="Progress" value={done || undefined} max={count} />}
          </div>
          {state === 'running' ? (
            <Button onClick={cancel}>Cancel</Button>
          ) : (
            <Button onClick={again}>Start again</Button>
          )}
        </div>
      )}
      {error !== undefined && <Trouble error={error} game={mine.game} title="This cannot be ranked" />}
      {ranking && <Views {...props} ranking={ranking} />}
    </section>
  );
}
