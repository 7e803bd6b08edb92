import { Hex } from '../../board.ts';
import { type Referee, withMarks } from '../../toolkit.ts';
import type { Charge } from './declaring.ts';
import { giveGround, KNOCKED_BACK } from './giving-ground.ts';
import { facingOf, hexOf, inMeleeWith, placed, sees } from './map.ts';
import { POLEARM_REACH } from './melee.ts';
import { takesOpportunity } from './policies.ts';
import { strikeAt } from './stunning.ts';
import { type Card, isDown, type Unit, unitOf, type Weapon, type World } from './units.ts';
import * as say from './wording.ts';

/** An attack of opportunity that can be made, and the step of the path at which it comes. */
export interface Opportunity {
  readonly by: Card;
  readonly weapon: Weapon;
  readonly step: number;
}

/** Whose move or run it is, and its hexes if there is a map. */
export interface Mover {
  readonly card: Card;
  readonly start?: Hex;
  readonly path?: readonly Hex[];
}

/** HX-MOV-4: the first step within 2 hexes, or for a missile the nearest, that the wielder can see. */
function stepFor(world: World, at: Hex, weapon: Weapon, path: readonly Hex[]): number {
  const reach = weapon.kind === 'polearm' ? POLEARM_REACH : (weapon.range ?? Infinity);
  let [best, nearest] = [-1, Infinity];
  path.forEach((hex, step) => {
    const away = Hex.distance(at, hex);
    const nearness = Math.max(POLEARM_REACH, away);
    if (away <= reach && nearness < nearest && sees(world, at, hex)) [best, nearest] = [step, nearness];
  });
  return best;
}

/** HX-CHG-4: why an enemy has no attack of opportunity on this mover, wherever it goes. */
export function hindrance(world: World, enemy: Unit, mover: Unit): string | undefined {
  if (enemy.card.opportunityWeapons.length === 0) return 'has no polearm or missile weapon';
  if (isDown(enemy)) return 'is stunned';
  if (enemy.marks.broken) return 'has broken';
  if (mover.marks.provoked.includes(enemy.card.name)) return 'has had one already';
  return inMeleeWith(world, enemy).length > 0 ? 'is in melee' : undefined;
}

/** HX-CHG-4: the attacks of opportunity on a move of over 1 hex for each action point, in the order that they come. */
export function opportunitiesOn(
  world: World,
  mover: Unit,
  enemies: readonly Unit[],
  stride: number,
  path?: readonly Hex[],
): Opportunity[] {
  const all = (stride > 1 ? enemies : []).flatMap((enemy) => {
    const by = enemy.card;
    const first = by.opportunityWeapons
      .map((weapon) => ({ by, weapon, step: path ? stepFor(world, hexOf(world, by), weapon, path) : 0 }))
      .find(({ step }) => step >= 0);
    return first && !hindrance(world, enemy, mover) ? [first] : [];
  });
  return all.toSorted((a, b) => a.step - b.step);
}

/** The world with a mover at a step of its path. */
export function reaching(world: World, { card, start, path }: Mover, step: number): World {
  return path ? placed(world, card, path[step]!, Hex.facingTo(path[step - 1] ?? start!, path[step]!)) : world;
}

/** HX-CHG-4: one attack of opportunity, if its wielder will. A mover that it fells stays where it was struck. */
export function takeOpportunity(
  ref: Referee,
  before: World,
  mover: Mover,
  opportunity: Opportunity,
  charge?: Charge,
): World {
  const [{ card }, { by, weapon, step }, enemy] = [mover, opportunity, unitOf(before, opportunity.by)];
  if (isDown(enemy) || enemy.marks.broken) return before;
  const will = takesOpportunity(
    ref,
    reaching(before, mover, step),
    mover,
    opportunity,
    charge?.action.question?.opportunity,
  );
  ref.note('HX-CHG-4', () => `${by.name} ${will ? 'makes' : 'passes up'} ${say.opportunity(mover, opportunity)}`);
  if (!will) return before;
  const how = charge ? ['opportunity', 'charged'] : ['opportunity'];
  const { world, stuns } = strikeAt(ref, before, { by, at: card, weapon, bonus: undefined, how });
  const unit = unitOf(world, card);
  if (!isDown(unit)) return charge ? world : withMarks(world, card, { provoked: [...unit.marks.provoked, by.name] });
  const halted = reaching(world, mover, step);
  return (stuns && giveGround(ref, halted, card, facingOf(halted, card) + 180, KNOCKED_BACK)) || halted;
}
