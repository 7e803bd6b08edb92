import type { Referee, Rule } from './referee.ts';

/** Every step's state holds the world: all that is on the table, and whose turn it is. */
export interface InPlay<World> {
  readonly world: World;
}

/** How to see and change the world of a step that keeps part of it aside. */
export interface Lens<State, World> {
  get(state: State): World;
  set(state: State, world: World): State;
}

/** A short stretch of the rules. A game can be saved, undone or asked about between any two. */
export type Step<State, World> = Rule<State, Next<World>> & {
  readonly lens?: Lens<State, World>;
  /** Its state without whatever can no longer change the outcome or the measures. For odds alone. */
  readonly gist?: (state: State) => State;
};

export interface Go<World> {
  readonly step: Rule<never, Next<World>> & {
    /** @internal */
    readonly lens?: Lens<InPlay<World>, World>;
    /** @internal */
    readonly gist?: (state: never) => InPlay<World>;
  };
  readonly state: InPlay<World>;
}

export interface End<World> {
  readonly step?: undefined;
  readonly world: World;
  readonly outcome: string | undefined;
  readonly aftermath: ((ref: Referee) => World) | undefined;
}

/** What a step gives: another step, or an end. */
export type Next<World> = Go<World> | End<World>;

/** On to another step, or to this one again. */
export function go<World, State extends InPlay<World>>(step: Step<State, World>, state: State): Next<World> {
  return { step: step as Go<World>['step'], state };
}

/**
 * The end of an action or a fight. `aftermath` makes the moves that follow, with no dice and no effect on the
 * outcome or the measures, so odds can skip its geometry when nothing comes after.
 */
export function end<World>(world: World, outcome?: string, aftermath?: (ref: Referee) => World): Next<World> {
  return { world, outcome, aftermath };
}

/** The world that a step begins in, or that an end leaves. */
export function worldOf<World>(next: Next<World>): World {
  if (!next.step) return next.world;
  return next.step.lens ? next.step.lens.get(next.state) : next.state.world;
}

/** The same step or end, in a world that has changed. */
export function withWorld<World>(next: Next<World>, world: World): Next<World> {
  if (!next.step) return { ...next, world };
  return { ...next, state: next.step.lens ? next.step.lens.set(next.state, world) : { ...next.state, world } };
}

/** The outcome given to a fight that was still going when the engine gave up on it. */
export const UNFINISHED = 'unfinished';
