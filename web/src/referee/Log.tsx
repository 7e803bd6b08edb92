import type { LogLine } from 'affray';
import { Button } from '../controls/Button.tsx';
import { Cited, RuleLink } from '../controls/RuleLink.tsx';
import { Die } from './Die.tsx';
import type { View } from './threads.ts';

const MOST_DICE = 30;

/** Each roll with what came of it, the latest first. */
function beatsOf(log: readonly LogLine[]): LogLine[][] {
  const beats: LogLine[][] = [];
  for (const line of log) {
    const last = beats.at(-1);
    const leadsIn = last?.every(({ kind }) => kind === 'referee');
    if (last && (line.kind === 'note' || leadsIn)) last.push(line);
    else beats.push([line]);
  }
  return beats.toReversed();
}

interface LogProps {
  readonly view: View;
  readonly roleOfUnit: (name: string) => string;
  readonly onCorrect: (index: number, text: string) => void;
}

export function Log({ view: { log, tape, scenario }, roleOfUnit, onCorrect }: LogProps) {
  const { game } = scenario;
  const lineOf = ({ kind, text, rule, entries }: LogLine, key: number) => {
    const entry = tape[entries - 1];
    const roll = kind === 'roll' && entry && 'roll' in entry ? entry : undefined;
    const faces: readonly number[] = roll && Array.isArray(roll.thrown) && roll.dice <= MOST_DICE ? roll.thrown : [];
    return (
      <div key={key} className={`log-line ${kind}`} data-side={roll && roleOfUnit(roll.unit)}>
        <div className="grow">
          {faces.length > 0 && (
            <div className="thrown" aria-hidden="true">
              {faces.map((face, index) => (
                <Die key={index} face={face} sides={roll!.sides} />
              ))}
            </div>
          )}
          <p>
            <Cited game={game} text={text} /> <RuleLink game={game} id={rule} />
          </p>
        </div>
        {roll && <Button icon="edit" label={`Correct ${text}`} onClick={() => onCorrect(entries - 1, text)} />}
      </div>
    );
  };
  const beats = beatsOf(log);
  return (
    <section className="card stack log" aria-label="Log">
      <h2>So far, latest first</h2>
      {log.length === 0 && <p className="muted">Nothing has happened yet.</p>}
      <ol reversed>
        {beats.map((lines, index) => (
          <li key={beats.length - index}>{lines.map(lineOf)}</li>
        ))}
      </ol>
    </section>
  );
}
