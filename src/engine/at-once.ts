import type { Referee, Rule } from './referee.ts';
import type { InPlay, Next, Step } from './steps.ts';

/** What does not change while two sides fight. */
export interface Scene<World, Terms> extends InPlay<World> {
  readonly terms: Terms;
}

/** Two sides, taken out of the world while they fight. */
export interface Clash<World, Terms, Side> extends Scene<World, Terms> {
  readonly a: Side;
  readonly b: Side;
}

export interface Blow {
  readonly damage: number;
}

/** Who did more damage: 1 for `a`, -1 for `b`, 0 for neither. */
export type Lead = -1 | 0 | 1;

/**
 * Two sides strike at the same moment. Each part sees as little as it can, which is what lets odds work each out
 * once per side, not once per pair. Only `strike` may roll dice.
 */
export interface AtOnce<World, Terms, Side, Attack, Guard, Struck extends Blow> {
  /** What a side rolls, and what is rolled against. */
  attack(ref: Referee, side: Side, scene: Scene<World, Terms>): Attack;
  guard(side: Side, scene: Scene<World, Terms>): Guard;
  readonly strike: Rule<{ readonly attack: Attack; readonly guard: Guard }, Struck>;
  suffer(ref: Referee, side: Side, blow: Struck, scene: Scene<World, Terms>): Side;
  settle(ref: Referee, clash: Clash<World, Terms, Side>, lead: Lead): Next<World>;
  /** A side that has suffered, without whatever can no longer change the outcome or the measures. For odds alone. */
  gist?(side: Side, scene: Scene<World, Terms>): Side;
  /** Whether a side is past caring: any heavier blow would have left the same gist. For odds alone. */
  isGone?(side: Side): boolean;
  /** The test that `settle` makes of a side that has lost. While both pass, odds ask `settle` only once nothing can change. */
  fightsOn?(side: Side, scene: Scene<World, Terms>): boolean;
  /** The world with both sides put back, and the sides taken out of a changed world. */
  merge(clash: Clash<World, Terms, Side>): World;
  split(clash: Clash<World, Terms, Side>, world: World): Clash<World, Terms, Side>;
}

export type AnyAtOnce<World> = AtOnce<World, unknown, unknown, unknown, unknown, Blow>;

/** A step in which two sides strike at the same moment, in parts that odds can work out once for each side. */
export function atOnce<World, Terms, Side, Attack, Guard, Struck extends Blow>(
  parts: AtOnce<World, Terms, Side, Attack, Guard, Struck>,
): Step<Clash<World, Terms, Side>, World> {
  type State = Clash<World, Terms, Side>;
  const step = (ref: Referee, clash: State) => {
    const strike = (from: Side, to: Side) =>
      ref.call(parts.strike, { attack: parts.attack(ref, from, clash), guard: parts.guard(to, clash) });
    const onB = strike(clash.a, clash.b);
    const onA = strike(clash.b, clash.a);
    const b = parts.suffer(ref, clash.b, onB, clash);
    const a = parts.suffer(ref, clash.a, onA, clash);
    return parts.settle(
      ref,
      { world: clash.world, terms: clash.terms, a, b },
      Math.sign(onB.damage - onA.damage) as Lead,
    );
  };
  const lens = {
    get: (clash: State) => parts.merge(clash),
    set: (clash: State, world: World) => parts.split(clash, world),
  };
  return Object.assign(step, { parts, lens });
}

export function partsOf<World>(step: Rule<never, Next<World>>): AnyAtOnce<World> | undefined {
  return 'parts' in step ? (step.parts as AnyAtOnce<World>) : undefined;
}
