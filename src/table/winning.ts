import type { Mission } from '../engine/scenario/mission.ts';
import { plural } from '../engine/wording.ts';
import { planeOf } from './drawing/plane.ts';
import type { Layout } from './scene.ts';

/** How a game is won and its score made, a sentence at a time. `holders` are those of the objectives as things stand. */
export function howToWin(
  layout: Layout,
  mission: Mission | undefined,
  holders: readonly (string | undefined)[] = [],
): string[] {
  const { objectives = [], scoring } = mission ?? {};
  const perUnit = scoring?.['per-unit-destroyed'] ?? 0;
  if (!scoring || (objectives.length === 0 && perUnit === 0))
    return [`Destroy every enemy unit by the end of turn ${layout.turns}, or it is a draw.`];
  const from = scoring['from-turn'];
  const when =
    scoring.objectives === 'at-end' || from === layout.turns
      ? 'when the game ends'
      : `as each turn ends${from > 1 ? `, from turn ${from}` : ''}`;
  const sites = layout.objectives.map(({ name, within }, index) => {
    const [{ points, for: only }, holder] = [objectives[index]!, holders[index]];
    const where = within > 0 ? `within ${planeOf(layout).reads(within)}` : 'inside it';
    return `${name}: ${plural(points, 'point')}${only ? ` for ${only} alone` : ''}, by models ${where}.${holder ? ` Held by ${holder}.` : ''}`;
  });
  return [
    `Have the most points after turn ${layout.turns}, or be the last side on the table.`,
    ...(perUnit > 0 ? [`Each enemy unit destroyed is ${plural(perUnit, 'point')}.`] : []),
    ...(sites.length > 0 ? [`An objective scores ${when}, for the side with most models at it.`, ...sites] : []),
  ];
}
