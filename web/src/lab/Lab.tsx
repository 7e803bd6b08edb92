import './lab.css';
import { lazy, Suspense, useEffect } from 'react';
import type { Question } from '../question/edits.ts';
import { WithQuestion } from '../question/WithQuestion.tsx';
import { hrefOf, redirect, useRoute } from '../shell/route.ts';
import { recall, remember } from '../store/remembered.ts';
import { Compare } from './Compare.tsx';
import { Find } from './Find.tsx';
import { titleOfQuestion } from './Terms.tsx';
import { assistant } from './useStudy.ts';

const TABS = [
  // The charting library is as large as the rest of the lab together.
  { id: 'sweep', name: 'Sweep', View: lazy(() => import('./Sweep.tsx')) },
  { id: 'find', name: 'How often?', View: Find },
  { id: 'compare', name: 'Two drafts', View: Compare },
];

const keyOf = ({ ruleset }: Question) => `lab:${ruleset.id}` as const;

/** Where the lab was left, less any condition that suited an earlier question and would block this one. */
async function lastAsked(question: Question): Promise<Record<string, string>> {
  const { when, ...rest } = Object.fromEntries(new URLSearchParams(recall(keyOf(question))));
  if (!when) return rest;
  const [study, conditions] = [{ scenarios: [{ name: '', scenario: question.scenario }] }, when.split(',')];
  return { ...rest, when: (await assistant.run('fitting', study, conditions).catch(() => conditions)).join() };
}

function Bench({ question, link }: { question: Question; link: string }) {
  const route = useRoute();
  const { path, params } = route;
  const { q: _link, ...asked } = Object.fromEntries(params);
  const tab = TABS.find(({ id }) => id === path[0]);
  useEffect(() => {
    if (tab) return remember(keyOf(question), String(new URLSearchParams({ ...asked, tab: tab.id })));
    const open = ({ tab: left, ...rest }: typeof asked) =>
      redirect(route, hrefOf('lab', [TABS.find(({ id }) => id === left)?.id ?? 'sweep'], { q: link, ...rest }));
    if (Object.keys(asked).length > 0) open(asked);
    else void lastAsked(question).then(open);
  }, [route]);
  return (
    <div className="page lab">
      <div className="row apart page-title">
        <h1>{titleOfQuestion(question)}</h1>
        <a className="button" href={hrefOf('odds', [], { q: link })}>
          Change
        </a>
      </div>
      <nav className="lab-tabs" aria-label="What to ask">
        {TABS.map(({ id, name }) => (
          <a key={id} href={hrefOf('lab', [id], { q: link, ...asked })} aria-current={id === tab?.id && 'page'}>
            {name}
          </a>
        ))}
      </nav>
      <Suspense key={tab?.id}>{tab && <tab.View question={question} />}</Suspense>
    </div>
  );
}

export default function Lab() {
  return <WithQuestion>{(question, link) => <Bench question={question} link={link} />}</WithQuestion>;
}
