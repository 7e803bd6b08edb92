import { deploy, type Game, games, makeLink, openGame, saveGame, type Scenario, startGame } from 'affray';
import {
  type Intervention,
  layoutOf,
  packLink,
  readForTable,
  rollAt,
  type Seating,
  TableGame,
  type Drag,
  type Thrown,
} from '#ui';
import { serve } from '../work/serve.ts';

let tableGame: TableGame;
/** The result of a finished game that could only be opened from its log. */
let recorded: { outcome: string; save: string } | undefined;

function latest() {
  const report = tableGame.report();
  if (recorded) return { ...report, prompt: { kind: 'over', outcome: recorded.outcome } as const, save: recorded.save };
  return { ...report, save: saveGame(tableGame.game) };
}

function after(change: () => void) {
  change();
  return latest();
}

/** The game itself. The rules and the bot run here, so that neither holds up the page. */
export const jobs = {
  read: (input: string | Uint8Array, file?: string) => readForTable(input, file, games),
  deploy: (scenario: Scenario, side: string, strength: number) => deploy(scenario, side, { strength }),
  open(save: string, seating: Seating) {
    const { game, position, log, outcome = 'unfinished', notice } = openGame(save);
    recorded = game ? undefined : { outcome, save };
    const update = after(
      () => (tableGame = new TableGame(game ?? startGame(position, { mode: 'actions', prologue: log }), seating)),
    );
    const { ruleset, scenario } = tableGame.game.setting;
    return { update, notice, layout: layoutOf(ruleset, scenario), scenario };
  },
  seat: (seating: Seating) => after(() => tableGame.seat(seating)),
  /** Catches up with a host's copy of the game that is open. */
  follow(save: string, seating: Seating) {
    const { tape, log } = JSON.parse(save) as Pick<Game, 'tape' | 'log'>;
    tableGame.seat(seating);
    return after(() => tableGame.follow(tape, log));
  },
  answer: (answer?: unknown) => after(() => tableGame.answer(answer)),
  roll: (thrown?: Thrown) => after(() => tableGame.roll(thrown)),
  rollOn: () => after(() => tableGame.rollOn()),
  proceed: () => after(() => tableGame.proceed()),
  undo: () => after(() => tableGame.undo()),
  intervene: (act: Intervention) => ({ said: tableGame.intervene(act), update: latest() }),
  rollAt: (index: number) => rollAt(tableGame.game, index),
  leeway: (unit: string) => tableGame.leeway(unit),
  ready: () => tableGame.ready(),
  actions: (unit: string) => tableGame.actions(unit),
  judge: (drag: Drag) => tableGame.judge(drag),
  hint: () => tableGame.hint(),
  sceneAfter: (lines: number) => tableGame.sceneAfter(lines),
  position: () => tableGame.game.position(),
  // A game that was opened from its log alone travels as it came.
  link: () => (recorded ? packLink(JSON.parse(recorded.save)) : makeLink(tableGame.game)),
};

serve(jobs);
