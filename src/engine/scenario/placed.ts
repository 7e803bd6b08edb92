import { type Base, parseBase } from '../../space/base.ts';
import type { Point } from '../../space/point.ts';
import { footprint, type Shape } from '../../space/shape.ts';
import { facingOf } from '../muster.ts';
import type { Scenario, UnitText } from './scenario.ts';

/** A living model that is on the table. */
export interface Placed {
  readonly unit: number;
  readonly model: number;
  readonly base: Base;
  readonly at: Point;
  readonly up: number;
  readonly facing: number;
  readonly shape: Shape;
}

export function basesOf(unit: UnitText): Base[] {
  const bases = unit.members.flatMap((member) => Array<Base>(member.count).fill(parseBase(member.base ?? unit.base)!));
  return [...bases, ...Array<Base>(Math.max(0, unit.models - bases.length)).fill(parseBase(unit.base)!)];
}

export function placedModels({ units }: Pick<Scenario, 'units'>): Placed[] {
  return units.flatMap((text, unit) => {
    const [bases, lost] = [basesOf(text), new Set(text.lost)];
    return (text.at ?? []).flatMap(([x, y, up = 0], model) => {
      const [base, facing] = [bases[model]!, facingOf(text, model)];
      return lost.has(model + 1)
        ? []
        : [{ unit, model, base, at: [x, y] as const, up, facing, shape: footprint(base, [x, y], facing) }];
    });
  });
}
