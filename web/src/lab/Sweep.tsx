import { useEffect } from 'react';
import type { SweepRow } from '#ui';
import type { Question } from '../question/edits.ts';
import { redirect, setParams, useRoute, withParams } from '../shell/route.ts';
import { AxisForm, type Varied } from './AxisForm.tsx';
import { Findings } from './Findings.tsx';
import { SweepChart } from './SweepChart.tsx';
import { Terms, useTerms } from './Terms.tsx';
import { useStudy } from './useStudy.ts';
import { usualValues, usualVariable, type Variable, variablesOf } from './variables.ts';

const written = (varied: Varied | undefined) => varied && `${varied.variable.path}=${varied.values}`;

function variedIn(text: string | null, variables: readonly Variable[]): Varied | undefined {
  const variable = variables.find(({ path }) => text?.startsWith(`${path}=`));
  return variable && { variable, values: text!.slice(variable.path.length + 1) };
}

/** The odds as one or two things vary. */
export default function Sweep({ question }: { question: Question }) {
  const route = useRoute();
  const { params } = route;
  const variables = variablesOf(question);
  const usual = usualVariable(variables)!;
  const x = variedIn(params.get('x'), variables) ?? { variable: usual, values: usualValues(usual) };
  const others = variables.filter((variable) => variable !== x.variable);
  const y = variedIn(params.get('y'), others);
  const varied = y ? [x, y] : [x];
  const vary = varied.map((each) => written(each)!);
  useEffect(() => redirect(route, withParams(route, { x: vary[0], y: vary[1] })), [vary.join(), route]);
  const run = useStudy<SweepRow>({ ...useTerms(question), vary });
  const change = (key: 'x' | 'y', before: Varied | undefined) => (after: Varied | undefined) =>
    setParams({ [key]: written(after) }, { replace: before?.variable === after?.variable });
  return (
    <>
      <div className="card stack">
        <AxisForm label="Vary" variables={variables} varied={x} onChange={change('x', x)} />
        <AxisForm label="Against" optional variables={others} varied={y} onChange={change('y', y)} />
        <Terms question={question} label="Also count" none="Nothing else" points={run.rows ?? []} />
      </div>
      <Findings question={question} run={run} file="sweep.csv">
        <SweepChart question={question} varied={varied} run={run} />
      </Findings>
    </>
  );
}
