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
const NEAR = 3;

const isWalk = ({ answer, to }: Idea) =>
  to &&
  answer.towards &&
  Object.keys(answer).every((key) => ['unit', 'do', 'towards', 'facing', 'target'].includes(key));

const nearestTo = (sketch: Sketch, block: Block, point: Point) =>
  sketch.enemiesOf(block).reduce((a, b) => (distance(point, a.at) < distance(point, b.at) ? a : b)).at;

/** The same action, to another point. */
function redirected(sketch: Sketch, block: Block, { answer, label }: Idea, [x, y]: Point): Idea {
  // A game's own label is the action's name and then where it goes.
  const name = new RegExp(answer.do.replaceAll('-', '[ -]'), 'i').exec(label)?.[0] ?? titleOf(answer.do);
  const to: Point = [Math.round(2 * x) / 2, Math.round(2 * y) / 2];
  const facing = block.front && { facing: bearing(to, nearestTo(sketch, block, to)) };
  return {
    label: `${answer.unit}: ${name} to (${to.join(', ')})${answer.target ? `, shooting at ${answer.target}` : ''}`,
    answer: { ...answer, towards: to, ...facing },
    to,
  };
}

/** Moves that the game's ideas leave out, as they go all the way to something: in each direction, and stopping short. */
export function ownMoves(sketch: Sketch, block: Block, guesses: readonly Guess[]): Idea[] {
  const { at } = block;
  const walks = guesses.toSorted((a, b) => b.value - a.value).flatMap(({ idea }) => (isWalk(idea) ? idea : []));
  const furthest = (ideas: readonly Idea[]) => Math.max(...ideas.map(({ to }) => distance(at, to!)));
  const kinds = [...groupBy(walks, ({ answer }) => answer.do).values()].sort((a, b) => furthest(a) - furthest(b));
  return kinds.flatMap((ideas, kind) => {
    const shorter = kind > 0 ? furthest(kinds[kind - 1]!) : 0;
    const onward = [
      ...ideas.slice(0, MOST_CUT_SHORT).map(({ to }) => to!),
      sketch.towards(block, nearestTo(sketch, block, at), furthest(ideas)),
    ];
    const points = [
      ...ROUND.map((way) => stepped(at, way, furthest(ideas))),
      ...onward.flatMap((to) =>
        SHORT.map((share) =>
          between(at, to, (shorter + share * (distance(at, to) - shorter)) / (distance(at, to) || 1)),
        ),
      ),
    ];
    return points
      .filter((point) => sketch.isOnTable(block, point) && distance(at, point) > shorter + 0.5)
      .map((point) => redirected(sketch, block, ideas[0]!, point));
  });
}

/** The same move to spots around where it leaves a block. Only the rules can say which has cover, or room at an objective. */
export function movesNear(sketch: Sketch, block: Block, idea: Idea, count: number): Idea[] {
  if (!isWalk(idea) || block.strength <= 0 || sketch.enemiesOf(block).length === 0) return [];
  return Array.from({ length: count }, (_, place) => stepped(block.at, heading((360 * place) / count), NEAR))
    .filter((point) => sketch.isOnTable(block, point))
    .map((point) => redirected(sketch, block, idea, point));
}
