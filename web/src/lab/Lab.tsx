import './lab.css';
import { lazy, Suspense, useEffect } from 'react';
import type { Question } from '../question/edits.ts';
import { WithQuestion } from '../question/WithQuestion.tsx';
import { hrefOf, redirect, useRoute } from '../shell/route.ts';
import { recall, remember } from '../store/remembered.ts';
import { Compare } from './Compare.tsx';
import { Find } from './Find.tsx';
import { titleOfQuestion } from './Terms.tsx';

const TABS = [
  // The charting library is as large as the rest of the lab together.
  { id: 'sweep', name: 'Sweep', View: lazy(() => import('./Sweep.tsx')) },
  { id: 'find', name: 'How often?', View: Find },
  { id: 'compare', name: 'Two drafts', View: Compare },
];

function Bench({ question, link }: { question: Question; link: string }) {
  const route = useRoute();
  const { path, params } = route;
  const { q: _link, ...asked } = Object.fromEntries(params);
  const tab = TABS.find(({ id }) => id === path[0]);
  useEffect(() => {
    const key = `lab:${question.ruleset.id}` as const;
    if (tab) return remember(key, String(new URLSearchParams({ ...asked, tab: tab.id })));
    // An address that asks nothing takes up where the lab was left.
    const { tab: left, ...rest } =
      Object.keys(asked).length > 0 ? asked : Object.fromEntries(new URLSearchParams(recall(key)));
    const id = TABS.find((each) => each.id === left)?.id ?? 'sweep';
    redirect(route, hrefOf('lab', [id], { q: link, ...rest }));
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
