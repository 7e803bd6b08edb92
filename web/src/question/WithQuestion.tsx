import type { Scenario } from 'affray';
import { InputError, packLink } from '#ui';
import { type ReactNode, use, useEffect, useMemo, useState } from 'react';
import { Button } from '../controls/Button.tsx';
import { Notice, sentence, Trouble } from '../controls/Notice.tsx';
import { hrefOf, navigate, route, setParams, useRoute } from '../shell/route.ts';
import type { Question } from './edits.ts';
import { gameOnce, lastGame } from './games.tsx';
import { contentsOf, latestLink, questionOf, rememberQuestion } from './links.ts';

let lastAsked: { readonly topic: string | undefined; readonly href: string } | undefined;

/** Changes the question. Back undoes it; a run of changes on one `topic`, such as the distance, counts as one. */
export function ask(scenario: Scenario, topic?: string): void {
  const replace = topic !== undefined && lastAsked?.topic === topic && lastAsked.href === route.value.href;
  setParams({ q: packLink(scenario) }, { replace });
  lastAsked = { topic, href: route.value.href };
}

export async function askAbout(game: string): Promise<void> {
  navigate(hrefOf(route.value.screen, [], { q: await latestLink(game) }));
}

export function BrokenLink({ error }: { error: unknown }) {
  const whole = error instanceof InputError && error.problems.length === 1 && !error.problems[0]!.path?.length;
  return (
    <div className="page narrow">
      <h1>This link cannot be opened</h1>
      {whole ? <Notice kind="error">{sentence(error.problems[0]!.message)}</Notice> : <Trouble error={error} />}
      <p className="muted">Nothing of yours has been changed.</p>
      <div className="row">
        <Button kind="primary" onClick={() => navigate(hrefOf('odds'))}>
          Go to the odds
        </Button>
      </div>
    </div>
  );
}

export function attempt<Value>(work: () => Value): Value | InputError {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

interface Props {
  readonly children: (question: Question, link: string) => ReactNode;
}

function Opened({ link, children }: Props & { link: string }) {
  const contents = useMemo(() => attempt(() => contentsOf(link)), [link]);
  const ruleset = contents instanceof Error ? undefined : use(gameOnce(contents.game));
  const question = useMemo(
    () => (contents instanceof Error ? contents : attempt(() => questionOf(ruleset!, contents.value))),
    [contents, ruleset],
  );
  useEffect(() => {
    if (!(question instanceof Error)) rememberQuestion(question.ruleset.id, link);
  }, [question, link]);
  return question instanceof Error ? <BrokenLink error={question} /> : children(question, link);
}

/** The address's `q`. If it has none, `usual` supplies one and it goes into the address. */
export function useLink(usual: () => Promise<string>): string | undefined {
  const link = useRoute().params.get('q') || undefined;
  const [error, setError] = useState<unknown>();
  useEffect(() => {
    let wanted = link === undefined;
    if (wanted) usual().then((q) => wanted && setParams({ q }, { replace: true }), setError);
    return () => void (wanted = false);
  }, [link]);
  if (error) throw error;
  return link;
}

/** Gives its children the question in the address, or the one last asked. */
export function WithQuestion({ children }: Props) {
  const link = useLink(() => latestLink(lastGame()));
  return link ? <Opened link={link}>{children}</Opened> : <p className="loading">Loading…</p>;
}
