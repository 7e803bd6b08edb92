import { direction, distance, type Point, rounded, stepped, within } from '../../board.ts';
import { enemiesOf, type Idea, type IdeasFor } from '../../toolkit.ts';
import { ACTIONS, hasShot, paceOf } from './actions.ts';
import { armsOf } from './cards.ts';
import { prefersGun } from './deadliness.ts';
import type { Action, Keys } from './fields.ts';
import { closest, type World } from './world.ts';

/** How far outside combat range a unit halts when it would rather not start one. */
const STAND_OFF = 1;

/** The engine's attacks, with moves that shoot on the way and keep out of combat range. */
export const ideas: IdeasFor<World> = (world, unit, usual, open) => {
  const [{ card }, { board }, range] = [unit, world, world.options['combat-range']];
  const usually = (name: string) => usual.filter(({ answer }) => answer.do === name && !answer.towards);
  if (open.length === 1) return usual;
  const [double = 0, full = 0, half = 0] = open.filter(({ row }) => row.move).map(({ order }) => paceOf(order));
  const guns = board.of(card).flatMap(({ of }) => armsOf(of).guns.map((gun) => ({ gun, of })));
  const [longest, middle] = [Math.max(-Infinity, ...guns.map(({ gun }) => gun.range)), board.middleOf(card)];
  const enemies = enemiesOf(world, unit).map(({ card: enemy }) => {
    const [own, other, gap] = closest(world, [card], [enemy]);
    const ahead = (inches: number) => rounded(stepped(middle, direction(own.at, other.at), inches));
    return { target: enemy.name, other, gap, ahead };
  });
  const [nearest] = enemies.sort((a, b) => a.gap - b.gap);
  const [closing, approaches, others]: [Idea<Keys>[], Idea<Keys>[], Idea<Keys>[]] = [[], [], []];
  const add = (list: Idea<Keys>[], label: string, keys: Omit<Action, 'unit'>, to: Point = keys.towards!) =>
    (!keys.towards || distance(middle, to) > 0.5) && list.push({ label, answer: { unit: card.name, ...keys }, to });

  for (const { target, gap, ahead } of guns.length > 0 ? enemies.filter((each) => within(each.gap, full + range)) : [])
    add(closing, `Advance on ${target}, shooting`, { do: 'advance', target }, ahead(Math.min(gap, full)));
  const reached = enemies.filter(({ gap }) => within(gap, double + range)).map(({ target }) => target);
  closing.push(...usually('at-the-double').filter(({ answer }) => reached.includes(answer.target!)));
  for (const { target, gap, ahead } of enemies.slice(0, 2).filter((each) => each.gap > range + STAND_OFF)) {
    const short = (pace: number) => ahead(Math.min(gap - range - STAND_OFF, pace));
    if (gap > longest && gap <= longest + half)
      add(approaches, `step up and Open Fire at ${target}`, { do: 'open-fire', towards: short(half), target });
    if (gap <= longest + full)
      add(approaches, `Advance towards ${target}, shooting`, { do: 'advance', towards: short(full), target });
    // Sent at the unit itself, it finds its way round whatever is between.
    if (gap > double + range)
      add(approaches, `At The Double towards ${target}`, { do: 'at-the-double', target }, ahead(double));
    else add(approaches, `move up short of ${target}`, { do: 'at-the-double', towards: short(double) });
  }
  const [gap, target] = [nearest?.gap ?? Infinity, nearest?.target];
  const aim = gap <= longest + full ? { target } : {};
  for (const { name, middle: towards } of board.table.sites) {
    const away = distance(middle, towards);
    const to = (pace: number) => stepped(middle, direction(middle, towards), Math.min(pace, away));
    add(others, `Advance towards ${name}`, { do: 'advance', towards, ...aim }, to(full));
    if (gap <= longest + half)
      add(others, `step towards ${name} and Open Fire at ${target}`, { do: 'open-fire', towards, target }, to(half));
    if (away > full) add(others, `At The Double towards ${name}`, { do: 'at-the-double', towards }, to(double));
  }
  if (gap + half <= longest)
    add(others, `step back and Open Fire at ${target}`, { do: 'open-fire', towards: nearest!.ahead(-half), target });
  if (nearest)
    add(others, `At The Double away from ${target}`, { do: 'at-the-double', towards: nearest.ahead(-double) });

  const fire = [...usually('open-fire').filter(({ answer }) => hasShot(ACTIONS.order(world, answer))), ...approaches];
  const shoots = nearest && guns.some(({ gun, of }) => prefersGun(gun, of, nearest.other.of));
  return [...(shoots ? [...fire, ...closing] : [...closing, ...fire]), ...others, ...usually('hold')];
};
