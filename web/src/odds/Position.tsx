import { drawTable } from 'affray';
import { useMemo } from 'react';
import { attempt } from '../question/attempt.ts';
import type { Question } from '../question/edits.ts';
import { hrefOf } from '../shell/route.ts';

/** The table that a question is asked on, where it has one. */
export default function Position({ question: { scenario }, link }: { question: Question; link: string }) {
  const drawing = useMemo(() => attempt(() => drawTable(scenario)), [scenario]);
  return (
    <section className="card stack position" aria-label="The table">
      {typeof drawing === 'string' && (
        <img src={`data:image/svg+xml,${encodeURIComponent(drawing)}`} alt="The units’ places on the table" />
      )}
      <div className="row">
        <a className="button" href={hrefOf('table', [], { q: link })}>
          Open on the Table
        </a>
      </div>
    </section>
  );
}
