import type { Referee } from '../../engine/referee.ts';
import { readOrThrow, record } from '../../engine/scenario/field-groups.ts';
import { decimal } from '../../engine/scenario/fields.ts';
import { pathsField } from '../../engine/scenario/scenario-fields.ts';
import { type Hex, hexText, sameHex } from '../../space/hex.ts';
import type { Combatant } from './combatants.ts';
import { pathOf } from './movement.ts';

const ANSWER = record({ paths: pathsField('hexes'), facing: decimal() }, { required: true });

/** A path that the rules found is still the player's choice, so that a saved game keeps it. `check` throws on a bad one. */
export function choosePath(
  ref: Referee,
  one: Combatant,
  rule: string,
  found: readonly Hex[],
  check: (path: readonly Hex[]) => unknown,
): readonly Hex[] {
  const isFound = (path: readonly Hex[]) =>
    path.length === found.length && path.every((hex, step) => sameHex(hex, found[step]!));
  const suggested = { paths: [found] as const };
  const [path] = ref.choose<typeof suggested>({
    name: 'paths',
    rule,
    side: one.is.side,
    routine: true,
    moves: { unit: one.is.name },
    prompt: () => `Which way does ${one.is.name} go?`,
    pick: () => suggested,
    options: () => [{ answer: suggested, label: `The shortest way, to ${hexText(found.at(-1)!)}` }],
    vet(answer) {
      const given = pathOf(one, readOrThrow(ANSWER, answer).paths ?? []);
      // The way that was found stands, even if a fiat has since changed the mover.
      if (!isFound(given)) check(given);
      return { paths: [given] };
    },
  }).paths;
  return isFound(path) ? found : path;
}
