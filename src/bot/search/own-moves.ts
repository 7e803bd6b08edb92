import { groupBy } from '../../engine/grouping.ts';
import type { Idea } from '../../engine/ruleset.ts';
import { titleOf } from '../../engine/wording.ts';
import { bearing, between, distance, heading, type Point, stepped } from '../../space/point.ts';
import type { Block } from '../forecast/blocks.ts';
import type { Sketch } from '../forecast/sketch.ts';
import type { Guess } from './guesses.ts';

const ROUND = Array.from({ length: 8 }, (_, eighth) => heading(45 * eighth));
const SHORT = [0.25, 0.5, 0.75];
const MOST_CUT_SHORT = 2;

const isPlain = ({ answer }: Idea) =>
  Object.keys(answer).every((key) => ['unit', 'do', 'towards', 'facing', 'target'].includes(key));

/** Moves that the game's ideas leave out, as they go all the way to something: in each direction, and stopping short. */
export function ownMoves(sketch: Sketch, block: Block, guesses: readonly Guess[], size: Point | undefined): Idea[] {
  const { at, piece } = block;
  const isOnTable = (point: Point) =>
    !size || point.every((along, axis) => along > piece.spread && along < size[axis]! - piece.spread);
  const nearestTo = (point: Point) =>
    sketch.enemiesOf(block).reduce((a, b) => (distance(point, a.at) < distance(point, b.at) ? a : b)).at;
  const walks = guesses
    .toSorted((a, b) => b.value - a.value)
    .flatMap(({ idea }) => (idea.answer.towards && idea.to && isPlain(idea) ? idea : []));
  const furthest = (ideas: readonly Idea[]) => Math.max(...ideas.map(({ to }) => distance(at, to!)));
  const kinds = [...groupBy(walks, ({ answer }) => answer.do).values()].sort((a, b) => furthest(a) - furthest(b));
  return kinds.flatMap((ideas, kind) => {
    const [{ answer }, shorter] = [ideas[0]!, kind > 0 ? furthest(kinds[kind - 1]!) : 0];
    const onward = [
      ...ideas.slice(0, MOST_CUT_SHORT).map(({ to }) => to!),
      sketch.towards(block, nearestTo(at), furthest(ideas)),
    ];
    const points = [
      ...ROUND.map((way) => stepped(at, way, furthest(ideas))),
      ...onward.flatMap((to) =>
        SHORT.map((share) =>
          between(at, to, (shorter + share * (distance(at, to) - shorter)) / (distance(at, to) || 1)),
        ),
      ),
    ];
    // A game's own label is the action's name and then where it goes.
    const name = new RegExp(answer.do.replaceAll('-', '[ -]'), 'i').exec(ideas[0]!.label)?.[0] ?? titleOf(answer.do);
    return points
      .filter((point) => isOnTable(point) && distance(at, point) > shorter + 0.5)
      .map(([x, y]) => {
        const to: Point = [Math.round(2 * x) / 2, Math.round(2 * y) / 2];
        const facing = block.front && { facing: bearing(to, nearestTo(to)) };
        const label = `${answer.unit}: ${name} to (${to.join(', ')})${answer.target ? `, shooting at ${answer.target}` : ''}`;
        return { label, answer: { ...answer, towards: to, ...facing }, to };
      });
  });
}
