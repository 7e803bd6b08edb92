// What every tab of the lab asks, whatever else it does: which fights to count, and how finely.
import type { Study } from 'affray';
import { useState } from 'react';
import { conditionText, parseCondition, titleOfFights, type PointOdds } from '#ui';
import { Choices } from '../controls/inputs.tsx';
import type { Question } from '../question/edits.ts';
import { setParams, useRoute } from '../shell/route.ts';
import { useJob } from '../work/useJob.ts';
import { assistant } from './useStudy.ts';
import { WhenForm } from './WhenForm.tsx';

const PRECISIONS = [
  { value: undefined, label: 'Quick' },
  { value: 0.01, label: '±1%' },
  { value: 0.005, label: '±0.5%' },
];

export const titleOfQuestion = ({ ruleset, scenario }: Question): string => titleOfFights(ruleset, scenario.fight);

/** The question, on the terms that the address gives. */
export function useTerms(question: Question): Study & { readonly when: readonly string[] } {
  const { params } = useRoute();
  return {
    scenarios: [{ name: titleOfQuestion(question), scenario: question.scenario }],
    when: params.get('when')?.split(',').filter(Boolean) ?? [],
    precision: PRECISIONS.find(({ value }) => String(value) === params.get('precision'))?.value,
  };
}

/** What conditions that the lab has accepted ask for, in words. */
export const whenText = ({ ruleset, scenario }: Question, when: readonly string[] = []): string =>
  when.map((typed) => conditionText(parseCondition(typed), ruleset, scenario.fight)).join(', and ');

interface TermsProps {
  readonly question: Question;
  /** What to call the first condition, and the lack of one. */
  readonly label: string;
  readonly none: string;
  readonly points: readonly PointOdds[];
}

export function Terms({ question, points, ...words }: TermsProps) {
  const { scenarios, when, precision } = useTerms(question);
  const { value: glimpse } = useJob(assistant, 'glimpse', [{ scenarios }]);
  // What a fight can come to is learnt from its answers, and the form must not forget while the next is worked out.
  const [known, setKnown] = useState(points);
  if (points.length > 0 && points.at(-1) !== known.at(-1)) setKnown(points);
  const change = (changed: readonly string[]) =>
    setParams({ when: changed.join() }, { replace: changed.length === when.length });
  return (
    <>
      <WhenForm
        {...words}
        question={question}
        points={glimpse ? [glimpse, ...known] : known}
        when={when}
        onChange={change}
      />
      {(precision !== undefined || known.some(({ method }) => method === 'sampled')) && (
        <Choices
          label="Precision"
          help="A finer one plays more fights."
          options={PRECISIONS}
          value={precision}
          onChange={(value) => setParams({ precision: value?.toString() }, { replace: true })}
        />
      )}
    </>
  );
}
