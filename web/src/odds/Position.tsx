import { useMemo } from 'react';
import { namesIn, readScenario } from '#ui';
import { attempt } from '../question/attempt.ts';
import type { Question } from '../question/edits.ts';
import { hrefOf } from '../shell/route.ts';
import Ground from '../table/board/Ground.tsx';

/** The table that a question is asked on, where it has one. */
export default function Position({ question: { ruleset, scenario }, link }: { question: Question; link: string }) {
  const table = useMemo(() => attempt(() => readScenario(scenario, [ruleset]).scenario), [scenario]);
  const attacker = scenario.units.find(({ name }) => name === namesIn(scenario.fight.at(-1)!, 'attacker')[0]);
  const roleOf = (side: string) => (side === attacker?.side ? 'attacker' : 'defender');
  return (
    <section className="card stack position" aria-label="The table">
      {!(table instanceof Error) && <Ground ruleset={ruleset} start={table} end={table} now={table} roleOf={roleOf} />}
      <div className="row">
        <a className="button" href={hrefOf('table', [], { q: link })}>
          Open on the Table
        </a>
      </div>
    </section>
  );
}
