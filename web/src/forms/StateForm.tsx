import type { Fields } from '#ui';
import { FieldGrid, type GridProps } from './FieldInput.tsx';
import { Fold } from './Fold.tsx';
import { summaryOf } from './values.ts';

/** A game declares its everyday marks first. */
const IN_VIEW = 5;

/** A unit's marks. Those that few fights need are a tap away. */
export function StateForm({ fields, ...props }: GridProps) {
  const part = (from: number, to?: number): Fields => Object.fromEntries(Object.entries(fields).slice(from, to));
  const rest = part(IN_VIEW);
  return (
    <>
      <FieldGrid asDeclared fields={part(0, IN_VIEW)} {...props} />
      {Object.keys(rest).length > 0 && (
        <Fold title="Other marks" note={summaryOf(rest, props.values).join(' · ')}>
          <FieldGrid asDeclared fields={rest} {...props} />
        </Fold>
      )}
    </>
  );
}
