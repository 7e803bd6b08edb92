import { type ComponentProps, lazy, Suspense } from 'react';
import { asFielded, plural, tallied } from '#ui';
import { Fold } from './Fold.tsx';

const Upgrades = lazy(() => import('./Upgrades.tsx'));

/** A unit's upgrades, folded to what it has taken and what it then costs. */
export function UpgradesFold(props: ComponentProps<typeof Upgrades>) {
  const { ruleset, unit } = props;
  if (!unit.upgrades?.length) return undefined;
  const price = plural(asFielded(unit, ruleset.fields).points ?? 0, 'point');
  return (
    <Fold title="Upgrades" note={`${tallied(unit.take ?? []) || 'None taken'} · ${price} in all`}>
      <Suspense>
        <Upgrades {...props} />
      </Suspense>
    </Fold>
  );
}
