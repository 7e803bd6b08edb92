import { lazy, Suspense } from 'react';
import { ruleAsked } from '../controls/RuleLink.tsx';
import { Boundary } from '../shell/Boundary.tsx';
import { useSignal } from '../shell/signal.ts';

const RuleSheet = lazy(() => import('./RuleSheet.tsx'));

/** The rule whose id was last followed, if it is still open. */
export function AskedRule() {
  const asked = useSignal(ruleAsked);
  if (!asked) return undefined;
  return (
    <Boundary at={asked.id}>
      <Suspense>
        <RuleSheet {...asked} />
      </Suspense>
    </Boundary>
  );
}
