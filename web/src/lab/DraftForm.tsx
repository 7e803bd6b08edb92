import { useState } from 'react';
import { overlaid, titleOf } from '#ui';
import { Button, FileButton } from '../controls/Button.tsx';
import { Trouble } from '../controls/Notice.tsx';
import { download } from '../controls/sharing.ts';
import { Sheet } from '../controls/Sheet.tsx';
import { HouseRulesForm, type Ruled } from '../forms/HouseRulesForm.tsx';
import type { Question } from '../question/edits.ts';
import { setParams } from '../shell/route.ts';
import { changesIn, draftFor, type OpenedDraft, writeDraft } from './drafts.ts';
import type { Draft } from './lab.thread.ts';
import { assistant } from './useStudy.ts';

interface DraftProps {
  readonly question: Question;
  readonly name: Draft;
  readonly draft: OpenedDraft;
}

function DraftSheet({ question, name, draft: { rules }, onClose }: DraftProps & { onClose: () => void }) {
  const { ruleset, scenario } = question;
  const [error, setError] = useState<unknown>();
  const change = (whole: Ruled) => {
    setError(undefined);
    setParams({ [name]: writeDraft(draftFor(question, whole)) }, { replace: true });
  };
  const open = ([file]: File[]) =>
    void assistant.run('houseRules', file!, ruleset.id).then((read) => change(overlaid(scenario, read)), setError);
  const text = JSON.stringify({ version: 1, game: ruleset.id, ...rules }, undefined, 2);
  const footer = (
    <>
      {error !== undefined && <Trouble error={error} />}
      <FileButton onFiles={open}>Import</FileButton>
      <Button icon="download" onClick={() => download(`${ruleset.id}-${name}.json`, text)}>
        Export
      </Button>
      <Button kind="primary" onClick={onClose}>
        Done
      </Button>
    </>
  );
  return (
    <Sheet title={`The rules ${name}`} footer={footer} onClose={onClose}>
      <HouseRulesForm ruleset={ruleset} value={overlaid(scenario, rules)} onChange={change} />
    </Sheet>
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
      {draft.error !== undefined && <Trouble error={draft.error} title="The draft in this link cannot be read" />}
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
