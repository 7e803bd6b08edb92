import { type ReactNode, use, useEffect, useMemo, useState } from 'react';
import { redirect, useRoute, withParams } from '../shell/route.ts';
import { attempt } from './attempt.ts';
import { BrokenLink } from './BrokenLink.tsx';
import type { Question } from './edits.ts';
import { gameOnce } from './games.tsx';
import { contentsOf, lastLink, questionOf, rememberQuestion } from './links.ts';

interface Props {
  readonly children: (question: Question, link: string) => ReactNode;
}

function Opened({ link, children }: Props & { link: string }) {
  const contents = useMemo(() => attempt(() => contentsOf(link)), [link]);
  const ruleset = contents instanceof Error ? undefined : use(gameOnce(contents.game, contents.value['system']));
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
  const route = useRoute();
  const link = route.params.get('q') || undefined;
  const [error, setError] = useState<unknown>();
  useEffect(() => {
    if (link === undefined) usual().then((q) => redirect(route, withParams(route, { q })), setError);
  }, [route]);
  if (error) throw error;
  return link;
}

/** Gives its children the question in the address, or the one last asked. */
export function WithQuestion({ children }: Props) {
  const link = useLink(lastLink);
  return link ? <Opened link={link}>{children}</Opened> : <p className="loading">Loading…</p>;
}
