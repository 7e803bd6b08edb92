import type { Field } from 'affray';
import { onTable } from 'affray/ui';
import { Button } from '../controls/Button.tsx';
import { Choices } from '../controls/inputs.tsx';
import { FieldGrid, FormSetting } from '../forms/FieldInput.tsx';
import { Fold } from '../forms/Fold.tsx';
import { fieldsWhere, isNumeric, summaryOf } from '../forms/values.ts';
import { type Question, withFight, withFollowUp } from '../question/edits.ts';
import { ask } from '../question/WithQuestion.tsx';

/** So many fields are in view; the rest are a tap away. */
const IN_VIEW = 4;

/** What a tape would measure comes first, then the players' choices, and then the rest as the game lists them. */
function rankOf(field: Field): number {
  if (isNumeric(field) && !field.words && field.default !== undefined && (field.measured || field.kind === 'inches'))
    return 0;
  return field.kind === 'word' ? 1 : 2;
}

interface CircumstancesProps {
  readonly question: Question;
  readonly step: number;
  readonly onStep: (step: number) => void;
}

export function Circumstances({ question, step, onStep }: CircumstancesProps) {
  const { ruleset, scenario } = question;
  const { fight: fights } = scenario;
  const asked = fieldsWhere(
    ruleset.fields.fight,
    (key, field) => key !== 'attacker' && key !== 'defender' && !(field.measured && onTable(scenario)),
  );
  const ranked = Object.entries(asked).toSorted(([, a], [, b]) => rankOf(a) - rankOf(b));
  const [main, more] = [Object.fromEntries(ranked.slice(0, IN_VIEW)), Object.fromEntries(ranked.slice(IN_VIEW))];
  const grid = (fields: typeof asked) => (
    <FieldGrid
      fields={fields}
      values={fights[step]!}
      onChange={(values, key) => ask(withFight(scenario, step, values), `${step}/${key}`)}
    />
  );
  const followUp = () => {
    ask(withFollowUp(question));
    onStep(fights.length);
  };
  return (
    <section className="card stack circumstances" aria-label="Circumstances">
      <FormSetting value={{ units: scenario.units.map(({ name }) => name) }}>
        {fights.length > 1 && (
          <Choices
            label="In turn"
            value={step}
            options={fights.map((fight, index) => ({
              value: index,
              label: `${index + 1}. ${ruleset.question.title(fight)}`,
            }))}
            onChange={onStep}
          />
        )}
        {grid(main)}
        <Fold title="More circumstances" note={summaryOf(more, fights[step]!).join(' · ')}>
          {grid(more)}
          <div className="row">
            <Button icon="plus" disabled={fights.length >= 50} onClick={followUp}>
              Follow with another fight
            </Button>
            {fights.length > 1 && (
              <Button kind="danger" icon="bin" onClick={() => ask({ ...scenario, fight: fights.toSpliced(step, 1) })}>
                Drop fight {step + 1}
              </Button>
            )}
          </div>
        </Fold>
      </FormSetting>
    </section>
  );
}
