import { listed } from '#ui';
import { LESSON_AIM, STEPS } from '../lesson.ts';
import { capital, scoreOf } from '../words.ts';
import type { Aids } from './useAids.ts';
import type { Hand } from './useHand.ts';
import type { Table } from './useTableGame.ts';

/** What a unit in hand can begin to do. */
function toBegin({ leeway, own }: Aids): string {
  const paces = leeway?.paces;
  const move = paces?.length === 1 ? `drag to ${paces[0]!.label}` : 'drag to move';
  const ways = [
    ...(paces?.length === 0 ? [] : [move]),
    ...(own.some(({ answer }) => answer.target !== undefined) ? ['tap an enemy to attack'] : []),
  ];
  return ways.length > 0 ? `${capital(ways.join(', '))}, or choose below.` : 'Choose an action below to go on.';
}

function toAct({ update: { scene }, seating }: Table, side: string, { unit, plan }: Hand, aids: Aids): string {
  const { ready, held, judgement } = aids;
  const standing = scene.units.filter((each) => each.side === side && each.figures.length > 0);
  const who =
    ready && (ready.length > 2 ? `${ready.length} of ${standing.length} can act` : `${listed(ready)} can act`);
  if (!unit) {
    const whose = seating.elsewhere || Object.keys(seating.bots).length > 0 ? 'Your turn. ' : '';
    return `${whose}Drag a unit, or tap it${who ? `: ${who}` : ''}.`;
  }
  if (ready && !ready.includes(unit.name))
    return `This only measures, as ${unit.name} cannot act now. ${capital(who!)}.`;
  if (!held) return toBegin(aids);
  if (judgement?.objection)
    return plan?.onto === undefined ? 'Drag somewhere else, or put it back.' : 'Try another enemy, or put it back.';
  return 'Nothing is played until you confirm it below.';
}

function stepOf({ update: { prompt, canUndo } }: Table, { unit }: Hand, aids: Aids): string | undefined {
  if (prompt.kind === 'over') return STEPS.over;
  if (prompt.kind !== 'choice') return undefined;
  if (prompt.name !== 'action') return STEPS.choose;
  if (canUndo) return undefined;
  if (unit?.name !== LESSON_AIM.unit) return STEPS.take;
  return aids.held && aids.judgement?.fighters.length && !aids.judgement.objection ? STEPS.confirm : STEPS.aim;
}

/** What is wanted of a person next, while the table is still. */
export function wantedOf(table: Table, hand: Hand, aids: Aids): string | undefined {
  const {
    layout,
    update: { prompt, scene },
  } = table;
  const step = table.isLesson && stepOf(table, hand, aids);
  if (step) return step;
  if (prompt.kind === 'roll') return 'Enter what your dice show, or have them rolled.';
  if (prompt.kind === 'choice') return prompt.name === 'action' ? toAct(table, prompt.side, hand, aids) : undefined;
  if (prompt.kind !== 'over') return undefined;
  const gone = layout.sides.filter((side) =>
    scene.units.every((unit) => unit.side !== side || unit.figures.length === 0),
  );
  const why =
    gone.length > 0 ? `No unit of ${listed(gone)} is left` : `The last turn has ended. ${scoreOf(layout, scene)}`;
  return `${why}. The timeline replays the game.`;
}
