import type { Action } from 'affray';
import { type Forecast, isHeld, type Leeway, type Plane, type Option } from '#ui';
import { forecasterAt, referee } from '../threads.ts';
import { dragOf, endsOf, lengthOf, readingOf } from './plan.ts';
import type { Hand } from './useHand.ts';
import { useLatest } from './useLatest.ts';
import type { Table } from './useTableGame.ts';

export type Aids = ReturnType<typeof useAids>;

const [RULES_REST_MS, ODDS_REST_MS] = [60, 250];

export const keyOf = (answer: unknown): string => JSON.stringify(answer);

/** All that the rules and the odds have to say of the unit in hand. `active` is false while the table is in motion. */
export function useAids(
  { update, version }: Table,
  plane: Plane,
  { unit, plan, lead, dragging }: Hand,
  active: boolean,
) {
  const { prompt } = update;
  const drag = active && unit && plan ? dragOf(plane, plan, unit) : undefined;
  const held = drag !== undefined && isHeld(drag);
  const [subject, key] = [`${version} ${unit?.name}`, keyOf(drag ?? '')];
  const acting = active && prompt.kind === 'choice' && prompt.name === 'action';
  const isMidAction = prompt.kind === 'roll' || (prompt.kind === 'choice' && prompt.name !== 'action');
  const lengths = plan && unit ? plan.ways.map((way, index) => lengthOf(plane, way, unit.figures[index]!)) : [];

  const leeway: Leeway | undefined = useLatest(subject, '', drag && (() => referee.run('leeway', drag.unit))).value;
  const judged = useLatest(
    subject,
    key,
    drag && (async () => ({ ...(await referee.run('judge', drag)), drag, lengths })),
    dragging ? RULES_REST_MS : 0,
  );
  const judgement = judged.value?.drag.onto === drag?.onto && (held || judged.fresh) ? judged.value : undefined;
  const charges = useLatest(
    subject,
    drag?.onto === undefined ? key : '',
    drag && !isMidAction ? () => forecasterAt(update).run('charges', drag) : undefined,
    dragging ? ODDS_REST_MS : 0,
  );
  const ready = useLatest(`${version}`, '', acting ? () => referee.run('ready') : undefined).value;
  const own = useLatest(subject, '', acting && drag ? () => referee.run('actions', drag.unit) : undefined).value ?? [];

  const first = acting && held ? (judgement?.options[0] as Option<Action> | undefined) : undefined;
  const planned = useLatest(
    `${subject} ${first?.label}`,
    keyOf(first?.answer ?? ''),
    first && (() => forecasterAt(update).run('action', first.answer)),
    dragging ? ODDS_REST_MS : 0,
  );
  const attacks = useLatest<ReadonlyMap<string, Forecast | undefined>>(
    subject,
    '',
    own.length === 0 || dragging
      ? undefined
      : async (tell, wanted) => {
          const found = new Map<string, Forecast | undefined>();
          for (const { answer } of own.filter((each) => each.answer.target !== undefined)) {
            if (wanted()) tell(new Map(found.set(keyOf(answer), await forecasterAt(update).run('action', answer))));
          }
          return found;
        },
  ).value;

  // What the ground adds to a path is only known a moment later, so the last such figure is carried over.
  const used = lengths.map(
    (length, index) => length + (judgement?.spent ? judgement.spent[index]! - judgement.lengths[index]! : 0),
  );
  // The rules may turn a model, or square it up. Their word on its place is taken once the hand has let go.
  const ruled = held ? judgement?.ends : undefined;
  const figures =
    ruled && (drag?.onto !== undefined || (judged.fresh && !dragging))
      ? ruled
      : (plan && unit ? endsOf(plan, unit) : []).map((figure, index) => ({
          ...figure,
          facing: drag?.facing ?? ruled?.[index]?.facing ?? figure.facing,
        }));
  return {
    drag,
    held,
    /** The models in hand, as they are shown. */
    figures,
    leeway,
    judgement,
    /** Whether the judgement is of the plan as it now lies. */
    judged: judged.fresh,
    reading: held && drag.onto === undefined ? readingOf(used, leeway, lead) : undefined,
    charges,
    planned,
    ready,
    own,
    attacks,
  };
}
