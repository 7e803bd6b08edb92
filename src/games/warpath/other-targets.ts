import { within } from '../../board.ts';
import { enemiesOf, isDestroyed, listed, type Referee } from '../../toolkit.ts';
import { isEngaged } from './engagement.ts';
import { type Gun, isCamouflaged, type Line, linesOfFire, only, usable } from './lines-of-fire.ts';
import { gapBetween } from './measuring.ts';
import type { Shooting } from './shooting.ts';
import { shutIn } from './transports.ts';
import { type Card, isUsed, type Profile, type World } from './units.ts';
import { type Armed, inUse } from './weapons.ts';

const SPREAD = 6;

/** The same action with some of its guns, at each other enemy that they could shoot, the nearest to the first target first. */
function shotsAtOthers(world: World, first: Shooting, guns: readonly Armed[], inches = Infinity): Shooting[] {
  const { shooter, target, blaze, reaction } = first;
  const away = (card: Card) => gapBetween(first.world.board!, target, card);
  const isOurs = (model: Profile, { weapon }: Gun) => guns.some((gun) => gun.model === model && gun.weapon === weapon);
  // WP-TRT-8: Camouflage takes a long action.
  const hasTime = blaze || reaction || world.activation?.last === 'long';
  return enemiesOf(world, world.units[shooter.index]!)
    .filter((enemy) => enemy.card !== target && within(away(enemy.card), inches))
    .filter(
      (enemy) => !isEngaged(enemy) && !shutIn(world, enemy, 'be shot at') && (hasTime || !isCamouflaged(world, enemy)),
    )
    .sort((a, b) => away(a.card) - away(b.card))
    .map(({ card }) => ({ ...first, world, target: card, lines: only(linesOfFire(world, shooter, card), isOurs) }))
    .filter(({ lines }) => lines.length > 0);
}

function pickTarget(ref: Referee, trait: string, open: readonly Shooting[], uses: boolean, otherwise: string) {
  if (open.length === 0) return undefined;
  const { shooter, world, lines } = open[0]!;
  const guns = listed([...new Set(lines.flatMap((line) => line.guns.map(({ weapon }) => weapon.name)))]);
  const answer = ref.choose<string>({
    name: 'second-target',
    rule: 'WP-TRT-18',
    side: shooter.side,
    prompt: () => `${trait}: another target for the ${guns} of ${shooter.name}?`,
    policy: `${trait} is ${uses ? 'used on the enemy that is nearest to the target' : 'not used'}.`,
    world,
    declined: '',
    pick: () => (uses ? open[0]!.target.name : ''),
    options: () => [
      ...open.map(({ target: { name } }) => ({ answer: name, label: name })),
      { answer: '', label: otherwise },
    ],
  });
  const picked = open.find(({ target }) => target.name === answer);
  if (picked) ref.note('WP-TRT-18', () => `${shooter.name}: ${trait} takes the ${guns} to ${picked.target.name}`);
  return picked;
}

const armedIn = (lines: readonly Line[]) =>
  lines.flatMap(({ model, guns }) => guns.map(({ weapon }) => ({ model, weapon })));

/** WP-TRT-18: a weapon with Independent Target Matrix may shoot at another unit than the rest do. */
export function splitFire(ref: Referee, shooting: Shooting): Shooting[] {
  const [trait, { world, lines }] = ['Independent Target Matrix', shooting];
  const isFree = (model: Profile, { weapon }: Gun) => inUse(model, weapon).offers(trait);
  const rest = only(lines, (model, gun) => !isFree(model, gun));
  // It may be out of range of the first target, and in range of another.
  const all = only(linesOfFire(world, shooting.shooter), isFree);
  const free = armedIn(
    usable(world.units[shooting.shooter.index]!, all, shooting.blaze, world.activation?.last === 'long'),
  );
  const open = rest.length > 0 ? shotsAtOthers(world, shooting, free) : [];
  const uses = world.use !== undefined && isUsed(world, trait);
  const other = pickTarget(ref, trait, open, uses, 'The same target');
  return other ? [{ ...shooting, lines: rest }, other] : [shooting];
}

/** WP-TRT-18: weapons with Area Effect that have `fired` may do the same again, at an enemy within 6 inches of the first. */
export function spreadFire(ref: Referee, world: World, first: Shooting, fired: readonly Armed[]): Shooting | undefined {
  if (isDestroyed(world.units[first.shooter.index]!)) return undefined;
  const wide = fired.filter(({ model, weapon }) => inUse(model, weapon).offers('Area Effect'));
  const open = shotsAtOthers(world, first, wide, SPREAD);
  return pickTarget(ref, 'Area Effect', open, isUsed(world, 'Area Effect'), 'No second target');
}
