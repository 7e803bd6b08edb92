import { useState } from 'react';
import { type Draft, overlaid, titleOf } from '#ui';
import { Button } from '../controls/Button.tsx';
import { Trouble } from '../controls/Notice.tsx';
import { RulesSheet } from '../forms/RulesSheet.tsx';
import type { Question } from '../question/edits.ts';
import { setParams } from '../shell/route.ts';
import { changesIn, draftFor, type OpenedDraft, writeDraft } from './drafts.ts';
import { assistant } from './useStudy.ts';

interface DraftProps {
  readonly question: Question;
  readonly name: Draft;
  readonly draft: OpenedDraft;
}

function DraftSheet({ question, name, draft: { rules }, onClose }: DraftProps & { onClose: () => void }) {
  const { ruleset, scenario } = question;
  return (
    <RulesSheet
      title={`The rules ${name}`}
      ruleset={ruleset}
      value={overlaid(scenario, rules)}
      exported={rules}
      name={name}
      onChange={(whole) => setParams({ [name]: writeDraft(draftFor(question, whole)) }, { replace: true })}
      read={async (file) => overlaid(scenario, await assistant.run('houseRules', file, ruleset.id))}
      onClose={onClose}
    />
  );
}

export function DraftForm(props: DraftProps) {
  const { question, name, draft } = props;
  const [editing, setEditing] = useState(false);
  const changes = changesIn(question, draft.rules);
  return (
    <section className="draft" aria-label={titleOf(name)}>
      <div className="row apart">
        <h2 className="grow">{titleOf(name)}</h2>
        <Button
          kind={name === 'after' && changes.length === 0 ? 'primary' : undefined}
          icon="sliders"
          onClick={() => setEditing(true)}
        >
          Change rules
        </Button>
      </div>
      {draft.error !== undefined && <Trouble live error={draft.error} title="The draft in this link cannot be read" />}
      {changes.length === 0 ? (
        <p className="muted small">The question’s own rules.</p>
      ) : (
        <ul className="tips">
          {changes.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      )}
      {editing && <DraftSheet {...props} onClose={() => setEditing(false)} />}
    </section>
  );
}
