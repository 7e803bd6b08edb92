import { type Drag, games, makeLink, openGame, saveGame, startGame, type Thrown } from 'affray';
import { type Intervention, layoutOf, packLink, readForTable, rollAt, type Seating, Sitting } from '#ui';
import { serve } from '../work/serve.ts';

let sitting: Sitting;
/** The result of a finished game that could only be opened from its log. */
let recorded: { outcome: string; save: string } | undefined;

function latest() {
  const report = sitting.report();
  if (recorded) return { ...report, prompt: { kind: 'over', outcome: recorded.outcome } as const, save: recorded.save };
  return { ...report, save: saveGame(sitting.game) };
}

function after(change: () => void) {
  change();
  return latest();
}

/** The game itself. The rules and the bot run here, so that neither holds up the page. */
export const jobs = {
  read: (input: string | Uint8Array, file?: string) => readForTable(input, file, games),
  open(save: string, seating: Seating) {
    const { game, position, log, outcome = 'unfinished', notice } = openGame(save);
    recorded = game ? undefined : { outcome, save };
    const update = after(
      () => (sitting = new Sitting(game ?? startGame(position, { mode: 'actions', prologue: log }), seating)),
    );
    const { ruleset, scenario } = sitting.game.setting;
    return { update, notice, layout: layoutOf(ruleset, scenario), scenario };
  },
  seat: (seating: Seating) => after(() => sitting.seat(seating)),
  answer: (answer?: unknown) => after(() => sitting.answer(answer)),
  roll: (thrown?: Thrown) => after(() => sitting.roll(thrown)),
  rollOn: () => after(() => sitting.rollOn()),
  proceed: () => after(() => sitting.proceed()),
  undo: () => after(() => sitting.undo()),
  intervene: (act: Intervention) => ({ said: sitting.intervene(act), update: latest() }),
  rollAt: (index: number) => rollAt(sitting.game, index),
  leeway: (unit: string) => sitting.leeway(unit),
  ready: () => sitting.ready(),
  actions: (unit: string) => sitting.actions(unit),
  judge: (drag: Drag) => sitting.judge(drag),
  hint: () => sitting.hint(),
  sceneAfter: (lines: number) => sitting.sceneAfter(lines),
  position: () => sitting.game.position(),
  // A game that was opened from its log alone travels as it came.
  link: () => (recorded ? packLink(JSON.parse(recorded.save)) : makeLink(sitting.game)),
};

serve(jobs);
