import type { Ruleset } from 'affray';
import type { UnitText } from '#ui';
import { Button } from '../controls/Button.tsx';
import { summaryOf } from '../forms/values.ts';

interface FightersProps {
  readonly ruleset: Ruleset;
  readonly units: readonly UnitText[];
  readonly roleOf: (side: string) => string;
  /** Nothing, where the units are shown as they once were. */
  readonly onChange: ((unit: UnitText) => void) | undefined;
}

/** How each unit stands. */
export function Fighters({ ruleset, units, roleOf, onChange }: FightersProps) {
  return (
    <section className="card stack" aria-label="Units">
      {units.map((unit) => {
        const left = unit.models - (unit.lost?.length ?? 0);
        const strength = left === 0 ? 'Gone' : unit.models > 1 && `${left} of ${unit.models} models`;
        const marks = [strength, ...summaryOf(ruleset.fields.state, unit.state)].filter(Boolean);
        return (
          <div className="row apart fighter" key={unit.name} data-side={roleOf(unit.side)}>
            <p>
              <b>{unit.name}</b> <span className="kit">{marks.join(' · ') || 'Fresh'}</span>
            </p>
            {onChange && <Button icon="edit" label={`Change ${unit.name}`} onClick={() => onChange(unit)} />}
          </div>
        );
      })}
    </section>
  );
}
