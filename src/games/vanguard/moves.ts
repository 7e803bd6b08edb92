import { InputError } from '../../engine/errors.ts';
import type { Referee } from '../../engine/referee.ts';
import { readOrThrow, record } from '../../engine/scenario/field-groups.ts';
import { decimal } from '../../engine/scenario/fields.ts';
import { pathsField } from '../../engine/scenario/scenario-fields.ts';
import { inchesOf } from '../../engine/wording.ts';
import type { Point } from '../../space/point.ts';
import { checkStride } from './engaging.ts';
import { flank, type Orders } from './fields.ts';
import { type Ground, withStand } from './ground.ts';
import type { Going, Move, Stride } from './movement.ts';

const STRIDE = record(
  { paths: pathsField('inches'), facing: decimal(), side: flank('The side that it engages.') },
  { required: true },
);

/** A player's own path, which may be left out to stay put. */
export function strideOf({ paths = [], facing, side }: Pick<Orders, 'paths' | 'facing' | 'side'>): Stride {
  if (paths.length > 1) throw new InputError(`a model has one path, not ${paths.length}`);
  const [path = []] = paths;
  if (path.some((spot) => spot[2])) throw new InputError('a point of a path is [x, y]: this game has no levels');
  const points = path.map(([x, y]): Point => [x, y]);
  return { paths: [points], ...(facing !== undefined && { facing }), ...(side && { side }) };
}

/** A path that was found for a model is still its player's choice, and so a saved game keeps it. */
export function choosePath(
  ref: Referee,
  going: Going,
  rule: string,
  find: () => Stride,
  check: (stride: Stride) => unknown = (stride) => checkStride(going, stride),
): Stride {
  const { name, side } = going.ground.field.fighters[going.model]!;
  return ref.choose<Stride>({
    name: 'paths',
    rule,
    side,
    prompt: () => `Which way does ${name} go in its ${going.gait}?`,
    routine: true,
    moves: { unit: name, distance: going.inches },
    pick: find,
    options: () => [{ answer: find(), label: 'The shortest way' }],
    vet(answer) {
      const stride = strideOf(readOrThrow(STRIDE, answer, ['paths']));
      check(stride);
      return stride;
    },
  });
}

function surveyMove({ going, stride }: { readonly going: Going; readonly stride: Stride }) {
  const move = checkStride(going, stride);
  return { move, ground: withStand(going.ground, going.model, move.stand) };
}

function describeMove({ ground, model, gait }: Going, { length, cost, slowed }: Move): string {
  const { name } = ground.field.fighters[model]!;
  if (length === 0) return `${name}: a ${gait} on the spot`;
  return `${name}: a ${gait} of ${inchesOf(length)}${slowed ? `, costing ${inchesOf(cost)} with difficult terrain` : ''}`;
}

/** Makes a legal move, and tells of it. */
export function makeMove(ref: Referee, going: Going, stride: Stride, rule: string): { move: Move; ground: Ground } {
  const made = ref.survey(surveyMove, { going, stride });
  const { engages } = made.move;
  const { fighters } = going.ground.field;
  ref.note(rule, () => describeMove(going, made.move));
  ref.cite('VG-RND-8');
  if (!engages) return made;
  const [name, other] = [fighters[going.model]!.name, fighters[engages.target]!.name];
  ref.cite('VG-ENG-7');
  ref.note('VG-ENG-2', () => `${name}: placed flush against the ${engages.side} side of ${other}`);
  if (going.gait !== 'Charge') ref.note('VG-ENG-3', () => `${name}: engaged, with no free Melee`);
  return made;
}
