import { type Bearing, traitEffects } from '../../toolkit.ts';

/** The penalty at which only an 8 passes whatever the Nerve, so that odds need not tell worse ones apart. */
export const pastHope = (bearing: Bearing): number =>
  traitEffects('nerve', bearing).reduce((sum, { modify = 0 }) => sum + Math.max(0, modify), 7);
