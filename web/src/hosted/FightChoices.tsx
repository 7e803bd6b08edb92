import type { Field } from 'affray';
import { choicesOf, mayChange, namesHeld, namesIn, oneOf, sidesOf } from '#ui';
import { Button } from '../controls/Button.tsx';
import { FieldGrid } from '../forms/FieldInput.tsx';
import { fieldsWhere, summaryOf, type Values } from '../forms/values.ts';
import { isPaths, type Question } from '../question/edits.ts';
import { capital } from '../table/words.ts';

interface Props {
  readonly question: Question;
  readonly step: number;
  /** None, for a watcher. */
  readonly side: string | undefined;
  readonly onChange: (changes: Values) => void;
}

/** This side's fields, which offer what its units have. A name that the fight gives already stays on offer. */
function formFor(question: Question, side: string, step: number): Record<string, Field> {
  const fight = question.scenario.fight[step]!;
  const others = sidesOf(question.scenario).filter((each) => each !== side);
  const entries = Object.entries(choicesOf(question, side, fight)).flatMap(([key, field]): [string, Field][] => {
    const isOpen = (word: string) => mayChange(question, side, key, fight, { ...fight, [key]: word });
    if (field.presumes) return [[key, { ...field, words: field.words!.filter(isOpen) }]];
    if ((field.item ?? field).kind !== 'text') return isPaths(field) ? [] : [[key, field]];
    const theirs = others.flatMap((other) => namesHeld(question, other, fight, key));
    const given = ([fight[key] ?? []].flat() as string[]).filter((name) => !field.item || !theirs.includes(name));
    const words = [...new Set([...namesHeld(question, side, fight, key), ...given])];
    if (words.length === 0) return [];
    return [[key, field.item ? { ...field, item: oneOf(words) } : oneOf(words, { help: field.help ?? '' })]];
  });
  return Object.fromEntries(entries);
}

/** One fight before it begins: the choices that are this player's, and the rest as it stands. */
export function FightChoices({ question, step, side, onChange }: Props) {
  const { ruleset, scenario } = question;
  const fight = scenario.fight[step]!;
  const own = side === undefined ? {} : formFor(question, side, step);
  const attacker = scenario.units.find(({ name }) => namesIn(fight, 'attacker').includes(name))!.side;
  const isTold = (key: string, field: Field) =>
    !['attacker', 'defender'].includes(key) && (!own[key] || field.chosenBy === 'holder');
  const terms = summaryOf(fieldsWhere(ruleset.fields.fight, isTold), fight);
  const heading = attacker === side ? 'Your attack' : `${capital(attacker)}’s attack`;
  const label = scenario.fight.length > 1 ? `Fight ${step + 1}: ${heading}` : heading;
  return (
    <section className="card stack" aria-label={label}>
      <h2>{label}</h2>
      <p className="small">
        <b>{ruleset.question.title(fight)}</b> <span className="kit">{terms.join(' · ')}</span>
      </p>
      <FieldGrid fields={own} values={fight} onChange={(values, key) => onChange({ [key]: values[key] })} />
      {attacker === side && fight['paths'] !== undefined && (
        <div className="row">
          <Button onClick={() => onChange({ paths: undefined })}>Leave the paths to the rules</Button>
        </div>
      )}
    </section>
  );
}
