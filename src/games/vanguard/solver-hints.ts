import { type Bearing, traitEffects } from '../../toolkit.ts';
import type { Card } from './models.ts';
import { valueOf } from './scopes.ts';

/** The penalty at which only an 8 passes a Nerve test, so that odds need not tell worse ones apart. */
export function pastHope({ profile }: Card, bearing: Bearing): number {
  const nerve = Math.max(1, valueOf('nerve', profile.stats.nerve, bearing) ?? 1);
  const bonus = traitEffects('nerve', bearing).reduce((sum, { modify = 0 }) => sum + Math.max(0, modify), 0);
  return Math.max(0, 8 + bonus - nerve);
}
