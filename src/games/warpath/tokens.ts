import { isDestroyed, marked, type Referee } from '../../toolkit.ts';
import { overload, tokensOverload } from './shields.ts';
import { type Unit, worn } from './units.ts';
import { says } from './wording.ts';

export function takeTokens(ref: Referee, unit: Unit, tokens: number, rule: string): Unit {
  ref.cite(rule);
  if (tokens === 0) return unit;
  const shaken = worn(unit, unit.alive, unit.marks.damage, unit.marks.suppression + tokens);
  if (!isDestroyed(unit)) ref.note(rule, () => says.tokensTaken(shaken, tokens));
  return !unit.marks.overloaded && tokensOverload(shaken) ? overload(ref, shaken) : shaken;
}

export function shed(ref: Referee, unit: Unit, most: number, rule: string, how: string): Unit {
  const tokens = Math.min(most, unit.marks.suppression);
  ref.note(rule, () => says.tokensShed(unit, tokens, how));
  return marked(unit, { suppression: unit.marks.suppression - tokens });
}
