import { createHmac } from 'node:crypto';
import { spendInForce } from '../../dice/budget.ts';
import { facesOf } from '../../dice/expression.ts';
import type { Faces } from '../../dice/stage.ts';
import type { DiceCall } from '../../engine/play/dice-call.ts';
import type { Game } from '../../engine/play/game.ts';

const [ROLL_WORK, DIE_WORK] = [2000, 200];

/**
 * Dice that follow from a secret, and that no number of earlier ones gives away. Each kind of roll of each unit has its
 * own run of them. So a roll that is undone falls the same whenever it is made, and tells nothing about any other.
 */
export function secretDice(secret: string, { by, name, handful }: DiceCall, { tape, earlier }: Game): Faces {
  spendInForce(ROLL_WORK + tape.length + DIE_WORK * handful.count);
  let before = 0;
  for (const entry of tape) if ('roll' in entry && entry.unit === by.name && entry.roll === name) before += entry.dice;
  const faces = facesOf(handful);
  return Array.from({ length: handful.count }, (_, die) => {
    // A game that went on from its position under corrected rules has begun a new tape.
    const place = JSON.stringify([earlier.length, by.name, name, before + die]);
    return faces[createHmac('sha256', secret).update(place).digest().readUIntBE(0, 6) % faces.length]!;
  });
}
