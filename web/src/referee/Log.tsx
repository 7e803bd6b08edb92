import { useState } from 'react';
import type { LogLine, TapeEntry } from '#ui';
import { Button } from '../controls/Button.tsx';
import { Cited, RuleLink } from '../controls/RuleLink.tsx';
import { Die } from '../playing/Die.tsx';
import type { Matter } from '../playing/Intervene.tsx';

const MOST_DICE = 30;
/** A phone shows only so many passages of a fight in play, until asked: the units and the odds lie beneath. */
const RECENT = 4;

/** What it takes to show a line of a fight's log. */
export interface Telling {
  readonly game: string;
  readonly tape: readonly TapeEntry[];
  readonly roleOfUnit: (name: string) => string;
  readonly onCorrect: ((matter: Matter) => void) | undefined;
}

interface PassageProps {
  readonly lines: readonly LogLine[];
  readonly telling: Telling;
}

function rollOf({ kind, entries }: LogLine, tape: readonly TapeEntry[]) {
  const entry = tape[entries - 1];
  return kind === 'roll' && entry && 'roll' in entry ? entry : undefined;
}

function Pencil({ line: { text, entries }, label, telling }: { line: LogLine; label: string; telling: Telling }) {
  const onClick = () => telling.onCorrect?.({ about: 'earlier-roll', index: entries - 1, text });
  return telling.onCorrect && <Button icon="edit" label={label} onClick={onClick} />;
}

/** A roll, with the referee's word on it and what came of it. */
export function Passage({ lines, telling }: PassageProps) {
  const { game, tape, roleOfUnit } = telling;
  return lines.map((line, key) => {
    const roll = rollOf(line, tape);
    const faces: readonly number[] = roll && Array.isArray(roll.thrown) && roll.dice <= MOST_DICE ? roll.thrown : [];
    return (
      <div key={key} className={`log-line ${line.kind}`} data-side={roll && roleOfUnit(roll.unit)}>
        <div className="grow">
          {faces.length > 0 && (
            <div className="thrown" aria-hidden="true">
              {faces.map((face, index) => (
                <Die key={index} face={face} sides={roll!.sides} />
              ))}
            </div>
          )}
          <p>
            <Cited game={game} text={line.text} /> <RuleLink game={game} id={line.rule} />
          </p>
        </div>
        {roll && <Pencil line={line} label={`Correct ${line.text}`} telling={telling} />}
      </div>
    );
  });
}

/** The last roll in brief, where a slip of the thumb is seen at once. The log may be below the edge of the screen. */
export function LastRoll({ passages, telling }: { passages: readonly (readonly LogLine[])[]; telling: Telling }) {
  const lines = passages.findLast((each) => each.some((line) => rollOf(line, telling.tape))) ?? [];
  const line = lines.find(({ kind }) => kind === 'roll');
  const roll = line && rollOf(line, telling.tape);
  if (!roll)
    return (
      <p className="last-roll muted">No dice have been rolled yet. Roll your own as asked, or leave them to the app.</p>
    );
  const notes = lines.slice(lines.indexOf(line) + 1).map(({ text }) => `. ${text}`);
  return (
    <div className="last-roll" role="group" aria-label="The last roll" data-side={telling.roleOfUnit(roll.unit)}>
      <p className="grow">
        <b>
          {roll.unit} rolled {line.text.split(': ').at(-1)}
        </b>
        {notes}
      </p>
      <Pencil line={line} label="Correct the last roll" telling={telling} />
    </div>
  );
}

interface LogProps {
  readonly passages: readonly (readonly LogLine[])[];
  readonly telling: Telling;
  /** A fight that is over is read from its start. */
  readonly over: boolean;
  /** How many passages a replay has reached. */
  readonly at?: number | undefined;
}

export function Log({ passages, telling, over, at }: LogProps) {
  const [whole, setWhole] = useState(false);
  const older = over || whole ? 0 : passages.length - RECENT;
  const items = passages.map((lines, index) => (
    <li key={index} className={index < older ? 'older' : undefined} aria-current={index + 1 === at || undefined}>
      <Passage lines={lines} telling={telling} />
    </li>
  ));
  return (
    <section className="card stack log" data-over={over || undefined} aria-label="Log">
      <h2>{over ? 'How it went' : 'So far, latest roll first'}</h2>
      {passages.length === 0 && <p className="muted">Nothing has happened yet.</p>}
      <ol reversed={!over}>{over ? items : items.toReversed()}</ol>
      {older > 0 && (
        <Button kind="quiet" className="show-older" onClick={() => setWhole(true)}>
          Show all
        </Button>
      )}
    </section>
  );
}
