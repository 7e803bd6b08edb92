import { type Condition, conditionText, measureCalled, parseCondition, plainKey, type PointOdds } from '#ui';
import { Select } from '../controls/inputs.tsx';
import { Stepper } from '../controls/Stepper.tsx';
import { attempt } from '../question/attempt.ts';
import type { Question } from '../question/edits.ts';

const BOUNDS = [
  { value: 'least', label: 'At least' },
  { value: 'most', label: 'At most' },
  { value: 'just', label: 'Exactly' },
];

/** The values that each measure has been seen to take. */
function valuesIn(points: readonly PointOdds[]): Record<string, Set<string>> {
  const seen: Record<string, Set<string>> = {};
  for (const { measures } of points)
    for (const name in measures) for (const value in measures[name]) (seen[name] ??= new Set()).add(value);
  return seen;
}

const isWord = (value: string) => Number.isNaN(Number(value));

/** A condition as the list offers it, which is without its range. */
const offerOf = ({ name, word }: Condition) => (word === undefined ? name : `${name}=${word}`);

function RangeForm({ condition, onChange }: { condition: Condition; onChange: (typed: string) => void }) {
  const [least, most] = condition.range ?? [1, undefined];
  const [bound, figure] = [least === most ? 'just' : least === undefined ? 'most' : 'least', least ?? most!];
  const write = (kind: string, count: number) =>
    onChange(`${condition.name}=${kind === 'most' ? '..' : ''}${count}${kind === 'least' ? '..' : ''}`);
  return (
    <div className="pair">
      <Select label="Came to" options={BOUNDS} value={bound} onChange={(kind) => write(kind, figure)} />
      <Stepper label="How many" value={figure} onChange={(count) => write(bound, count)} />
    </div>
  );
}

interface WhenFormProps {
  readonly question: Question;
  readonly label: string;
  readonly none: string;
  /** Some answers, which show the outcomes and measures that there are. */
  readonly points: readonly PointOdds[];
  readonly when: readonly string[];
  readonly onChange: (when: readonly string[]) => void;
}

/** Conditions on how a fight ends, and an empty one to add another by. */
export function WhenForm({ question: { ruleset, scenario }, label, none, points, when, onChange }: WhenFormProps) {
  const seen = valuesIn(points);
  const met = new Set(points.flatMap((point) => Object.keys(point.outcomes)));
  const outcomes = new Set(
    [...Object.keys(ruleset.question.outcomes).filter((name) => met.has(name)), ...met].map(plainKey),
  );
  const measures = Object.entries(seen).flatMap(([key, values]): Condition[] => {
    const [name, words] = [plainKey(key), [...values].filter(isWord)];
    return words.length > 0 ? words.map((word) => ({ name, word: plainKey(word) })) : [{ name }];
  });
  const groups = Object.entries({ Outcomes: Array.from(outcomes, (name) => ({ name })), Measures: measures });
  const offered = groups.flatMap(([, conditions]) => conditions.map(offerOf));
  const textOf = (condition: Condition) => conditionText({ ...condition, range: undefined }, ruleset, scenario.fight);
  const isCount = ({ name, word, range }: Condition) =>
    range !== undefined || (word === undefined && [...(measureCalled(name, seen) ?? [])].some((value) => +value > 1));
  return [...when, undefined].map((typed, index) => {
    const read = typed === undefined ? undefined : attempt(() => parseCondition(typed));
    const condition = read instanceof Error ? { name: typed! } : read;
    const value = condition ? offerOf(condition) : '';
    const change = (changed: string) =>
      onChange(changed ? when.toSpliced(index, 1, changed) : when.toSpliced(index, 1));
    const pick = (picked: string) => change(picked && isCount(parseCondition(picked)) ? `${picked}=1..` : picked);
    const options = [
      { value: '', label: index === 0 ? none : 'Nothing else' },
      ...(condition && !offered.includes(value) ? [{ value, label: textOf(condition) }] : []),
    ];
    return (
      <div key={index} className="stack axis">
        <Select label={index === 0 ? label : 'And'} value={value} options={options} onChange={pick}>
          {groups.map(([group, conditions]) => (
            <optgroup key={group} label={group}>
              {conditions.map((each) => (
                <option key={offerOf(each)} value={offerOf(each)}>
                  {textOf(each)}
                </option>
              ))}
            </optgroup>
          ))}
        </Select>
        {condition && isCount(condition) && <RangeForm condition={condition} onChange={change} />}
      </div>
    );
  });
}
