import { InputError, refusalOf, nobodyToFight } from '../errors.ts';
import type { Option, Referee } from '../referee.ts';
import type { Idea, Setting } from '../ruleset.ts';
import { readOrThrow } from '../scenario/field-groups.ts';
import type { Score } from '../scenario/mission.ts';
import { actionField } from '../scenario/scenario-fields.ts';
import { type Action, type Fight, onTable } from '../scenario/scenario.ts';
import { closeTurn, resultOf } from '../scoring.ts';
import { go, type Next } from '../steps.ts';
import type { Reaching } from './playing.ts';

/** What is played: the scenario's `fight`, its `actions` alone, or a whole game that opens with those actions. */
export type Mode = 'fight' | 'actions' | 'battle';

/** Settles whatever a fight leaves to be `best`. That takes odds, which the engine does not have. */
export interface Decide<World> {
  decide(world: World, fights: readonly Fight[], index: number): { readonly fight: Fight } | undefined;
  pick(at: Reaching<World>, fights: readonly Fight[], index: number): { readonly option: Option<unknown> } | undefined;
}

/** How far through its programme a game is, between one action or fight and the next. */
export interface Cursor {
  /** How many fights or scripted actions have begun. */
  readonly begun: number;
  readonly outcome: string | undefined;
  /** The turn that has yet to be scored, and the points for objectives so far; at first, as the scenario has them. */
  readonly turn?: number;
  readonly scored?: Score;
}

export type Cue<World> =
  | { readonly over: string }
  | { readonly next: Next<World>; readonly cursor: Cursor; readonly upkeep?: true };

/** The rule id shown where an action is chosen, and where a game ends. */
const ORDER_OF_PLAY = 'PLAY';

export const MODES: readonly Mode[] = ['fight', 'actions', 'battle'];

/** The mode that was asked for, if the scenario has what that needs; or else the one that it suggests. */
export function modeOf({ scenario }: Setting, asked?: Mode): Mode {
  const mode = asked ?? (scenario.fight ? 'fight' : scenario.actions && !scenario.mission ? 'actions' : 'battle');
  if (mode === 'fight' ? scenario.fight : onTable(scenario)) return mode;
  if (!asked) throw new InputError('there is nothing to play: give a "fight", or place the units with "at"');
  throw new InputError(mode === 'fight' ? 'there is no "fight" to play' : 'actions need a table: give each unit "at"');
}

function cueFight<World>(
  { ruleset, scenario }: Setting<World>,
  world: World,
  cursor: Cursor,
  decide?: Decide<World>,
): Cue<World> {
  const fights = scenario.fight ?? [];
  for (let index = cursor.begun; index < fights.length; index++) {
    const fight = decide?.decide(world, fights, index)?.fight ?? fights[index]!;
    const next = ruleset.question.begin(world, fight, fights.slice(0, index));
    if (next) return { next, cursor: { ...cursor, begun: index + 1 } };
  }
  if (cursor.outcome === undefined) throw nobodyToFight();
  return { over: cursor.outcome };
}

interface Acting<World> {
  readonly world: World;
  readonly setting: Setting<World>;
  readonly side: string;
  readonly scripted: Action | undefined;
}

function takeAction<World>(ref: Referee, { world, setting, side, scripted }: Acting<World>): Next<World> {
  const { ruleset, scenario } = setting;
  const { battle } = ruleset;
  const isLegal = ({ answer }: Idea) => !refusalOf(() => battle.act(world, answer));
  let legal: Option<Action>[] | undefined;
  const options = () =>
    (legal ??= battle
      .ideas(world, true)
      .filter(isLegal)
      .map(({ label, answer }) => ({ label, answer })));
  const action = ref.choose<Action>({
    name: 'action',
    rule: ORDER_OF_PLAY,
    side,
    prompt: () => `What does ${side} do?`,
    routine: scripted !== undefined,
    // The default needs only the first legal idea, and sifting them all is costly.
    pick: () => scripted ?? battle.ideas(world).find(isLegal)!.answer,
    options,
    vet(answer) {
      const read = readOrThrow(
        actionField(ruleset),
        answer,
        ['action'],
        scenario.units.map(({ name }) => name),
      );
      battle.act(world, read);
      return read;
    },
  });
  return battle.act(world, action);
}

/** What comes next, once an action or a fight has ended. */
export function cue<World>(
  setting: Setting<World>,
  mode: Mode,
  world: World,
  cursor: Cursor,
  decide?: Decide<World>,
): Cue<World> {
  if (mode === 'fight') return cueFight(setting, world, cursor, decide);
  const { battle } = setting.ruleset;
  const planned = setting.scenario.actions?.[cursor.begun];
  if (mode === 'actions' && !planned) return { over: cursor.outcome ?? 'done' };
  const closed = mode === 'battle' ? closeTurn(setting, world, cursor) : undefined;
  if (closed)
    return { next: closed.next, cursor: { ...cursor, turn: closed.turn, scored: closed.scored }, upkeep: true };
  const result = mode === 'battle' ? resultOf(setting, world, cursor.scored) : undefined;
  if (result) return { over: result };
  const turn = battle.next(world);
  if ('upkeep' in turn) return { next: turn.upkeep, cursor, upkeep: true };
  const prelude = planned && battle.prelude(world, planned);
  const next = go(takeAction<World>, { world, setting, side: turn.side, scripted: prelude ?? planned });
  return { next, cursor: planned && !prelude ? { ...cursor, begun: cursor.begun + 1 } : cursor };
}
