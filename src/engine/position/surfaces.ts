import { Surfaces } from '../../space/sliding/surfaces.ts';
import type { Tabletop } from '../tabletop.ts';

type Kinds = { readonly walls?: readonly string[]; readonly raised?: readonly string[] };

/** The lie of the land, given the kinds of terrain that are walls and those that can be stood on. Keep the result. */
export function surfacesOf(
  { size, pieces }: Pick<Tabletop, 'size' | 'pieces'>,
  { walls = [], raised = [] }: Kinds = {},
): Surfaces {
  const of = (kinds: readonly string[]) => pieces.filter(({ kind }) => kinds.includes(kind));
  return new Surfaces(size, of(walls), of(raised));
}
