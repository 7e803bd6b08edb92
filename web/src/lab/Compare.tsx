import { type CompareRow, DRAFTS, listed, same, titleOf } from '#ui';
import { Notice } from '../controls/Notice.tsx';
import { isBorne } from '../forms/TraitTrial.tsx';
import type { Question } from '../question/edits.ts';
import { useRoute } from '../shell/route.ts';
import { DraftForm } from './DraftForm.tsx';
import { draftIn } from './drafts.ts';
import { Fights } from './Fights.tsx';
import { Findings } from './Findings.tsx';
import { Shifts } from './Shifts.tsx';
import { Terms, useTerms } from './Terms.tsx';
import { useStudy } from './useStudy.ts';

/** One fight under two drafts of the rules. */
export function Compare({ question }: { question: Question }) {
  const { params } = useRoute();
  const [before, after] = [draftIn(params.get('before'), question), draftIn(params.get('after'), question)];
  const drafts = { before, after };
  const study = { ...useTerms(question), before: before.rules, after: after.rules };
  const run = useStudy<CompareRow>(study);
  const [row] = run.rows ?? [];
  const unborne = [before, after]
    .flatMap(({ rules }) => rules.traits)
    .filter((trait) => !isBorne(question.scenario, trait));
  const alike = same(before.rules, after.rules);
  return (
    <>
      <div className="card stack">
        {DRAFTS.map((name) => (
          <DraftForm key={name} question={question} name={name} draft={drafts[name]} />
        ))}
        <Terms question={question} label="Also count" none="Nothing else" points={row ? [row.before, row.after] : []} />
      </div>
      {unborne.length > 0 && (
        <Notice>
          No unit in this fight has {listed([...new Set(unborne.map(({ name }) => name))], 'or')}. Give it to one on the
          Odds screen, or to everyone in the draft.
        </Notice>
      )}
      {alike ? (
        <p className="card rarity">
          <strong>What would a change do?</strong> The two drafts are the same so far. Change a rule in either.
        </p>
      ) : (
        <Findings question={question} run={run} file="drafts.csv">
          {row && run.shifts && <Shifts lines={run.shifts} />}
          {row?.change?.when &&
            DRAFTS.map((draft) => (
              <Fights
                key={draft}
                question={question}
                study={study}
                title={`${titleOf(draft)}: fights in which it happened`}
                odds={row[draft]}
                most={2}
                draft={draft}
              />
            ))}
        </Findings>
      )}
    </>
  );
}
