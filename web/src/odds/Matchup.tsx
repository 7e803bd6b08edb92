import { namesIn, onTable, ROLES, titleOf } from '#ui';
import { Button } from '../controls/Button.tsx';
import { Icon } from '../controls/Icon.tsx';
import { Choices } from '../controls/inputs.tsx';
import { FieldInput } from '../forms/FieldInput.tsx';
import { ask } from '../question/asking.ts';
import {
  offTheTable,
  otherRole,
  type Question,
  type Role,
  swapped,
  takesSeveral,
  withFight,
} from '../question/edits.ts';
import { fightFields } from './Circumstances.tsx';
import type { Opening } from './sheets.tsx';

interface MatchupProps {
  readonly question: Question;
  readonly step: number;
  readonly onStep: (step: number) => void;
  readonly onOpen: (opening: Opening) => void;
}

/** Who fights whom, from how far. It stands above the answer, so nothing moves under a thumb as the answer changes. */
export function Matchup({ question, step, onStep, onOpen }: MatchupProps) {
  const { ruleset, scenario } = question;
  const fight = scenario.fight[step]!;
  const { tape } = fightFields(question);
  const named = (role: Role) => namesIn(fight, role);
  const swappable = ROLES.every(
    (role) => named(role).length === 1 || (named(role).length > 1 && takesSeveral(ruleset, otherRole(role))),
  );
  const corner = (role: Role) => (
    <div className="corner" data-side={role}>
      {named(role).map((name, slot) => (
        <button
          type="button"
          key={slot}
          aria-haspopup="dialog"
          onClick={() => onOpen({ sheet: 'pick', role, step, replacing: name })}
        >
          <span className="grow">
            <span className="eyebrow">{titleOf(role)}</span> <b>{name}</b>
          </span>
          <Icon name="down" />
        </button>
      ))}
      {(takesSeveral(ruleset, role) || named(role).length === 0) && (
        <Button
          kind="quiet"
          icon="plus"
          aria-label={`Add ${role}`}
          onClick={() => onOpen({ sheet: 'pick', role, step })}
        >
          Add
        </Button>
      )}
    </div>
  );
  return (
    <section className="card stack matchup" aria-label="The fight">
      {scenario.fight.length > 1 && (
        <Choices
          label="In turn"
          value={step}
          options={scenario.fight.map((each, index) => ({
            value: index,
            label: `${index + 1}. ${ruleset.question.title(each)}`,
          }))}
          onChange={onStep}
        />
      )}
      <div className="corners">
        {corner('attacker')}
        <Button
          kind="quiet"
          icon="swap"
          label="Swap sides"
          disabled={!swappable}
          onClick={() => ask(swapped(question, step))}
        />
        {corner('defender')}
      </div>
      {onTable(scenario) && (
        <div className="row apart">
          <span className="help">Measured on its table.</span>
          <Button onClick={() => ask(offTheTable(question))}>Type a distance instead</Button>
        </div>
      )}
      {Object.entries(tape).map(([key, field]) => (
        <div className="tape" key={key}>
          <FieldInput
            name={key}
            field={field}
            value={fight[key]}
            onChange={(value) => ask(withFight(scenario, step, { [key]: value }), `${step}/${key}`)}
          />
        </div>
      ))}
    </section>
  );
}
