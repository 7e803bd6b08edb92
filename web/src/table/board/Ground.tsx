import type { Ruleset, Scenario } from 'affray';
import { useMemo } from 'react';
import { boxOfFigures, layoutOf, planeOf, unitsOf } from '#ui';
import { Snapshot } from './Snapshot.tsx';

interface GroundProps {
  readonly ruleset: Ruleset;
  readonly start: Scenario;
  readonly end: Scenario;
  readonly now: Scenario;
  readonly roleOf: (side: string) => string;
}

/** Where a fight is fought, in the colours of attacker and defender. The view holds still from start to end. */
export default function Ground({ ruleset, start, end, now, roleOf }: GroundProps) {
  const layout = useMemo(() => ({ ...layoutOf(ruleset, start), sides: ['attacker', 'defender'] }), [ruleset, start]);
  const figures = [start, end].flatMap((each) => unitsOf(each)).flatMap((unit) => unit.figures);
  const view = boxOfFigures(planeOf(layout), figures, ruleset.map === 'hexes' ? 1 : 2);
  const units = unitsOf(now).map((unit) => ({ ...unit, side: roleOf(unit.side) }));
  return (
    <div className="card ground" role="img" aria-label="The units’ places on the table">
      <Snapshot layout={layout} units={units} view={view} named />
    </div>
  );
}
