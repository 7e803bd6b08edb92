import type { Field } from 'affray';
import { asFielded, namesIn, oneOf, onTable, optionalNamesOf, TraitBook, type Fields } from '#ui';
import { Button } from '../controls/Button.tsx';
import { FieldGrid, FormSetting } from '../forms/FieldInput.tsx';
import { Fold } from '../forms/Fold.tsx';
import { fieldsWhere, isNumeric, summaryOf } from '../forms/values.ts';
import { ask } from '../question/asking.ts';
import { isPaths, isSystem, type Question, withFight, withFollowUp } from '../question/edits.ts';

/** So many fields are in view; the rest are a tap away. */
const IN_VIEW = 4;

/** A fight's fields by how soon they are wanted: what a tape measures, the players' choices, and the rest. */
export function fightFields({ ruleset, scenario }: Question): Record<'tape' | 'main' | 'more', Fields> {
  const onCards = ['attacker', 'defender', 'use', ...(isSystem(ruleset) ? ['weapons', 'choose'] : [])];
  const asked = Object.entries(
    fieldsWhere(
      ruleset.fields.fight,
      (key, field) => !onCards.includes(key) && !isPaths(field) && !(field.measured && onTable(scenario)),
    ),
  );
  const tape = asked.find(([, field]) => field.measured && isNumeric(field) && field.default !== undefined);
  const rank = ([, field]: [string, Field]) => (field.default === undefined ? 2 : field.words ? 0 : 1);
  const rest = asked.filter((entry) => entry !== tape).toSorted((a, b) => rank(a) - rank(b));
  return {
    tape: Object.fromEntries(tape ? [tape] : []),
    main: Object.fromEntries(rest.slice(0, IN_VIEW)),
    more: Object.fromEntries(rest.slice(IN_VIEW)),
  };
}

/** The optional rules of those who fight, to be ticked; nothing, if they have none. */
function optionalRules({ ruleset, scenario }: Question, step: number): Fields {
  const [field, fight] = [ruleset.fields.fight['use'], scenario.fight[step]!];
  if (!field) return {};
  const names = [...namesIn(fight, 'attacker'), ...namesIn(fight, 'defender')];
  const units = scenario.units
    .filter(({ name }) => names.includes(name))
    .map((unit) => asFielded(unit, ruleset.fields));
  const known = optionalNamesOf(units, new TraitBook(ruleset.traits, scenario.traits));
  const words = [...new Set([...known, ...((fight['use'] ?? []) as string[])])];
  return words.length > 0 ? { use: { ...field, item: oneOf(words) } } : {};
}

interface CircumstancesProps {
  readonly question: Question;
  readonly step: number;
  readonly onStep: (step: number) => void;
}

export function Circumstances({ question, step, onStep }: CircumstancesProps) {
  const { scenario } = question;
  const { fight: fights } = scenario;
  const { main, more } = fightFields(question);
  const grid = (fields: Fields) => (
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
          <h2 className="eyebrow">
            Fight {step + 1} of {fights.length}
          </h2>
        )}
        {grid({ ...main, ...optionalRules(question, step) })}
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
