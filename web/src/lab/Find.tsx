import { rarityOf, type SweepRow } from '#ui';
import { sentence } from '../controls/Notice.tsx';
import type { Question } from '../question/edits.ts';
import { Fights } from './Fights.tsx';
import { Findings } from './Findings.tsx';
import { Terms, useTerms, whenText } from './Terms.tsx';
import { useStudy } from './useStudy.ts';

const MOST_FIGHTS = 4;

/** How often something happens, and some fights in which it did. */
export function Find({ question }: { question: Question }) {
  const study = useTerms(question);
  const run = useStudy<SweepRow>(study);
  const [row] = run.rows ?? [];
  const rarity = row?.when && rarityOf(row);
  return (
    <>
      <div className="card stack">
        <Terms question={question} label="What happened" none="Choose…" points={run.rows ?? []} />
      </div>
      {study.when.length === 0 ? (
        <p className="card rarity">
          <strong>Was it a fluke?</strong> Say what happened, to learn how often it does, and to watch it again.
        </p>
      ) : (
        <Findings question={question} run={run} file="how-often.csv">
          {row && rarity && (
            <>
              <p className="rarity" data-testid="rarity">
                <span className="eyebrow">{whenText(question, study.when)}</span> <strong>{rarity.words}</strong>{' '}
                {sentence(rarity.figures)}
              </p>
              <Fights
                question={question}
                study={study}
                title="Fights in which it happened"
                odds={row}
                most={MOST_FIGHTS}
              />
            </>
          )}
        </Findings>
      )}
    </>
  );
}
