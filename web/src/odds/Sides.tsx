import { namesIn } from 'affray/ui';
import { Fragment } from 'react';
import { Button } from '../controls/Button.tsx';
import { dismissed, otherRole, type Question, type Role, ROLES, swapped, takesSeveral } from '../question/edits.ts';
import { ask } from '../question/WithQuestion.tsx';
import type { Opening } from './sheets.tsx';
import { UnitCard } from './UnitCard.tsx';

interface SidesProps {
  readonly question: Question;
  readonly step: number;
  readonly onOpen: (opening: Opening) => void;
}

export function Sides({ question, step, onOpen }: SidesProps) {
  const { ruleset, scenario } = question;
  const named = (role: Role) => namesIn(scenario.fight[step]!, role);
  const swappable = ROLES.every(
    (role) => named(role).length === 1 || (named(role).length > 1 && takesSeveral(ruleset, otherRole(role))),
  );
  return ROLES.map((role) => (
    <Fragment key={role}>
      {named(role).map((name, slot) => {
        const index = scenario.units.findIndex((unit) => unit.name === name);
        const unit = scenario.units[index];
        return (
          unit && (
            <UnitCard
              key={slot}
              question={question}
              role={role}
              unit={unit}
              onReplace={() => onOpen({ sheet: 'pick', role, step, replacing: name })}
              onEdit={() => onOpen({ sheet: 'unit', index })}
              onRemove={named(role).length > 1 ? () => ask(dismissed(question, step, role, name)) : undefined}
            />
          )
        );
      })}
      <div className="row between-sides">
        {(takesSeveral(ruleset, role) || named(role).length === 0) && (
          <Button kind="quiet" icon="plus" onClick={() => onOpen({ sheet: 'pick', role, step })}>
            Add {role === 'attacker' ? 'an' : 'a'} {role}
          </Button>
        )}
        {role === 'attacker' && swappable && (
          <Button kind="quiet" icon="swap" onClick={() => ask(swapped(question, step))}>
            Swap sides
          </Button>
        )}
      </div>
    </Fragment>
  ));
}
