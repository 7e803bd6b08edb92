import { within } from '../../board.ts';
import { end, go, isDestroyed, type Referee, withMarks } from '../../toolkit.ts';
import { gapBetween } from './measuring.ts';
import { type Card, has, type Next, type Unit, type World } from './units.ts';

const REACH = 12;

function pupilsOf({ board, units }: World, trainer: Card): Unit[] {
  const isOpen = (unit: Unit) => unit.card.side === trainer.side && !isDestroyed(unit) && !unit.marks.trained;
  return units.filter((unit) => isOpen(unit) && within(gapBetween(board!, trainer, unit.card), REACH));
}

const diceOf = ({ card, alive }: Unit) =>
  alive.reduce((sum, model) => sum + Math.max(0, ...card.models[model]!.weapons.map(({ dice }) => dice)), 0);

function train(ref: Referee, { world, trainer }: { readonly world: World; readonly trainer: Card }): Next {
  const pupils = pupilsOf(world, trainer);
  const name = ref.choose<string>({
    name: 'training',
    rule: 'WP-TRT-19',
    side: trainer.side,
    prompt: () => `Which unit has ${trainer.name} trained?`,
    pick: () => pupils.toSorted((a, b) => diceOf(b) - diceOf(a))[0]!.card.name,
    options: () => pupils.map(({ card }) => ({ answer: card.name, label: card.name })),
  });
  ref.note('WP-TRT-19', () => `${name}: trained by ${trainer.name}, so at +1 to hit and with Tag`);
  return end(withMarks(world, pupils.find(({ card }) => card.name === name)!.card, { trained: true }));
}

/** WP-TRT-19: before anyone acts in a game of Firefight, each Trainer picks a unit within 12 inches. */
export function training(world: World): Next | undefined {
  if (world.units.some(({ marks }) => marks.activated || marks.overwatch)) return undefined;
  const ofSide = ({ card }: Unit, wanted: (unit: Unit) => boolean) =>
    world.units.filter((unit) => unit.card.side === card.side && wanted(unit));
  const isTrainer = (unit: Unit) => has(unit, 'Trainer');
  const next = world.units.find(
    (unit) => ofSide(unit, isTrainer)[ofSide(unit, ({ marks }) => marks.trained).length] === unit,
  );
  return next && pupilsOf(world, next.card).length > 0 ? go(train, { world, trainer: next.card }) : undefined;
}
