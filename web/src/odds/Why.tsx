import type { Scenario } from 'affray';
import { methodText, type Explanation } from '#ui';
import { Trouble } from '../controls/Notice.tsx';
import { Cited, RuleLink } from '../controls/RuleLink.tsx';
import { Sheet } from '../controls/Sheet.tsx';
import { useJob } from '../work/useJob.ts';
import { type Answer, solver } from './solver.ts';

function Line({ game, rule, text, detail }: Explanation & { game: string }) {
  return (
    <li className={detail && 'detail'}>
      <p>
        <Cited game={game} text={text} />
      </p>
      <RuleLink game={game} id={rule} />
    </li>
  );
}

export default function Why({
  scenario,
  answer: { odds, ruleset },
  onClose,
}: {
  scenario: Scenario;
  answer: Answer;
  onClose: () => void;
}) {
  const { value: lines, error } = useJob(solver, 'explain', [scenario]);
  const game = ruleset.id;
  return (
    <Sheet title="Why these odds" onClose={onClose}>
      <section className="stack">
        <h3>A typical fight, roll by roll</h3>
        {error !== undefined && <Trouble error={error} game={game} />}
        <ol className="story">
          {lines?.map(({ rule, text, detail }, index) => (
            <Line key={index} game={game} rule={rule} text={text} detail={detail} />
          ))}
        </ol>
      </section>
      <section className="stack">
        <h3>What was assumed</h3>
        <ul className="tips">
          {[methodText(odds), ...odds.assumptions].map((line) => (
            <li key={line}>
              <Cited game={game} text={line} />
            </li>
          ))}
        </ul>
      </section>
      {odds['house-rules'].length > 0 && (
        <section className="stack">
          <h3>House rulings</h3>
          <p className="muted small">
            The answer rests on these. They are ours in whole or in part, not the publisher’s.
          </p>
          <ul className="story">
            {ruleset.rules
              .filter(({ id }) => odds['house-rules'].includes(id))
              .map(({ id, text }) => (
                <Line key={id} game={game} rule={id} text={text} />
              ))}
          </ul>
        </section>
      )}
    </Sheet>
  );
}
