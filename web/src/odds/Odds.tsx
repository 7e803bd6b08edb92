import './odds.css';
import './details.css';
import { lazy, Suspense, useRef, useState } from 'react';
import { onTable, plural, titleOf } from '#ui';
import { Button } from '../controls/Button.tsx';
import { Icon } from '../controls/Icon.tsx';
import { shareLink } from '../controls/sharing.ts';
import { WayIn } from '../controls/WayIn.tsx';
import { summaryOf } from '../forms/values.ts';
import { ask, askAbout } from '../question/asking.ts';
import { type Question, withFight } from '../question/edits.ts';
import { GamePicker } from '../question/games.tsx';
import { WithQuestion } from '../question/WithQuestion.tsx';
import { hrefOf, setParams, useRoute } from '../shell/route.ts';
import { useJob } from '../work/useJob.ts';
import { Circumstances } from './Circumstances.tsx';
import { Comparison } from './Comparisons.tsx';
import { Matchup } from './Matchup.tsx';
import { Measures } from './Measures.tsx';
import { useScrolledAway, useSteadyControls } from './scrolling.ts';
import type { Opening } from './sheets.tsx';
import { solver } from './solver.ts';
import { UnitCards } from './UnitCard.tsx';
import { Glance, NoAnswer, Verdict } from './Verdict.tsx';

const Sheets = lazy(() => import('./sheets.tsx'));
const Why = lazy(() => import('./Why.tsx'));
const Position = lazy(() => import('./Position.tsx'));

function OptionsButton({ question: { ruleset, scenario }, onClick }: { question: Question; onClick: () => void }) {
  const ruled = [
    ...summaryOf(ruleset.fields.options, scenario.options).map((line) =>
      line.length > 30 ? line.split(':')[0] : line,
    ),
    ...scenario.traits.map(({ name }) => name),
  ];
  return <WayIn title="Options and traits" note={ruled.join(' · ') || 'As the game has them'} onClick={onClick} />;
}

function Asking({ question, link }: { question: Question; link: string }) {
  const { ruleset, scenario } = question;
  const { value, error, busy } = useJob(solver, 'odds', [scenario]);
  const answer = value?.odds.game === ruleset.id ? { ...value, ruleset } : undefined;
  const [opening, setOpening] = useState<Opening>();
  const [wanted, setStep] = useState(Infinity);
  const verdict = useRef<HTMLElement>(null);
  const away = useScrolledAway(verdict);
  useSteadyControls(verdict);
  const explaining = useRoute().params.has('why');
  const last = scenario.fight.length - 1;
  const step = Math.min(wanted, last);
  const glance = <Glance answer={answer} failed={error !== undefined} />;
  const options = <OptionsButton question={question} onClick={() => setOpening({ sheet: 'rules' })} />;
  // A game with no table is little but its options.
  const optionsFirst = ruleset.map === 'none';
  const rulings = answer?.odds['house-rules'].length ?? 0;
  return (
    <div className="page odds" aria-busy={busy}>
      <h1 className="unseen">Odds</h1>
      <div className="odds-ask stack">
        <div className="odds-tools">
          <GamePicker game={ruleset.id} onChange={(game) => void askAbout(game)} />
          <Button onClick={() => setOpening({ sheet: 'examples' })}>Examples</Button>
        </div>
        <Matchup question={question} step={step} onStep={setStep} onOpen={setOpening} />
        {optionsFirst && options}
      </div>

      <section className="card stack verdict fades" aria-label="Verdict" ref={verdict}>
        {answer && <Verdict answer={answer} onDefine={(trait) => setOpening({ sheet: 'trait', trait })} />}
        {error !== undefined && (
          <NoAnswer question={question} error={error} onEdit={(index) => setOpening({ sheet: 'unit', index })} />
        )}
        {!answer && error === undefined && <p className="loading">Working out the odds…</p>}
        {answer && (
          <div className="row">
            <Button onClick={() => setParams({ why: '1' }, { replace: true })}>Why?</Button>
            <a className="button" href={hrefOf('referee', [], { q: link })}>
              <Icon name="dice" />
              Roll it
            </a>
            <Button icon="link" label="Copy a link to this question" onClick={() => void shareLink()} />
            <p className="grow basis">
              {titleOf(answer.odds.method)}
              {rulings > 0 && <span>{plural(rulings, 'house ruling')}</span>}
            </p>
          </div>
        )}
      </section>
      <div className="stack odds-question">
        {away && (
          <div className="pinned" aria-hidden="true">
            {glance}
          </div>
        )}
        <Circumstances question={question} step={step} onStep={setStep} />
        <UnitCards question={question} step={step} onOpen={setOpening} />
        {!optionsFirst && options}
      </div>
      <div className="odds-details fades">
        <Suspense>{onTable(scenario) && <Position question={question} link={link} />}</Suspense>
        {answer?.odds.comparisons.map((comparison) => (
          <Comparison
            key={comparison.key}
            answer={answer}
            comparison={comparison}
            onPick={(key, word) => ask(withFight(scenario, last, { [key]: word }))}
          />
        ))}
        {answer && <Measures answer={answer} />}
      </div>
      <Suspense>
        {explaining && answer && (
          <Why scenario={scenario} answer={answer} onClose={() => setParams({ why: undefined }, { replace: true })} />
        )}
        {opening && (
          <Sheets opening={opening} question={question} glance={glance} onClose={() => setOpening(undefined)} />
        )}
      </Suspense>
    </div>
  );
}

export function Odds() {
  return <WithQuestion>{(question, link) => <Asking question={question} link={link} />}</WithQuestion>;
}
