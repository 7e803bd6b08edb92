import { readOrThrow } from '../engine/scenario/field-groups.ts';
import type { Scenario } from '../engine/scenario/scenario.ts';
import { declaredFor } from '../formats/scenario.ts';
import { battleOf } from '../lab/battles/generating.ts';
import { gameNamed } from './games.ts';

/** A battle of invented units, with the same army and ground for both sides. Its units have no `at`, and are lined up when it is played. */
export function generateBattle(game: string, seed: number): Scenario {
  return readOrThrow(declaredFor(gameNamed(game)), battleOf(game, seed));
}
