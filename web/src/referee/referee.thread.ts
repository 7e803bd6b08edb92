import {
  type Game,
  gameNamed,
  InputError,
  makeLink,
  oddsFromHere,
  openGame,
  openLink,
  saveGame,
  startGame,
  type Thrown,
  type WaitingForRoll,
} from 'affray';
import { serve } from '../work/serve.ts';

/** Something that the referee does. `index` is a roll's place on the tape. */
export type Act =
  | { readonly do: 'roll'; readonly thrown?: Thrown | undefined }
  | { readonly do: 'choose'; readonly answer?: unknown }
  | { readonly do: 'correct'; readonly index: number; readonly thrown: Thrown }
  | { readonly do: 'rule'; readonly modify: number; readonly reason: string; readonly index?: number | undefined }
  | {
      readonly do: 'amend';
      readonly unit: string;
      readonly state: Readonly<Record<string, unknown>>;
      readonly reason: string;
    }
  | { readonly do: 'undo' | 'finish' };

/** The game in hand, which saves playing it again for each act, and remembers the rolls that were taken back. */
let held: { link: string; readonly game: Game; readonly notice?: string | undefined } | undefined;

function open(link: string): NonNullable<typeof held> {
  if (held?.link === link) return held;
  const opened = openLink(link);
  if (opened.kind === 'saved-game') {
    if (!opened.game) throw new InputError(opened.notice ?? 'this game cannot be played on');
    if (opened.game.mode !== 'fight') throw new InputError('this link holds a whole game: open it on the Table');
    return (held = { link, game: opened.game, notice: opened.notice });
  }
  if (opened.kind === 'army' || !opened.scenario.fight) throw new InputError('this link holds no fight');
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  // What a question only supposes, such as a reaction, is the player's to decide once dice are on the table.
  const ask = Object.keys(gameNamed(opened.scenario.game).fields.fight);
  const game = startGame(opened.scenario, { mode: 'fight', seed, ask });
  return (held = { link: makeLink(game), game });
}

function waitingIn({ waiting }: Game) {
  if (waiting.kind !== 'choice') return waiting;
  const { kind, rule, side, text } = waiting;
  const usual = JSON.stringify(waiting.suggestion());
  const options = waiting
    .options()
    .map(({ answer, label }) => ({ answer, label, usual: JSON.stringify(answer) === usual }));
  return { kind, rule, side, text, options };
}

function perform(game: Game, act: Act): void {
  if (act.do === 'roll') game.roll(act.thrown);
  else if (act.do === 'choose') game.choose(act.answer);
  else if (act.do === 'correct') game.correct(act.index, act.thrown);
  else if (act.do === 'rule') game.rule(act.modify, act.reason, act.index);
  else if (act.do === 'amend') game.amend(act.unit, act.state, act.reason);
  else if (act.do === 'undo') game.undo();
  else game.playOn();
}

export const jobs = {
  /** How a game stands. A question's link starts one. */
  view(given: string) {
    const { link, game, notice } = open(given);
    const { setting, log, tape } = game;
    const begun = tape.some((entry) => !('choice' in entry && entry.routine));
    return {
      link,
      notice,
      scenario: setting.scenario,
      units: game.position().units,
      waiting: waitingIn(game),
      log,
      tape,
      begun,
    };
  },
  /** The link of the game that follows. */
  act(link: string, act: Act): string {
    const opened = open(link);
    perform(opened.game, act);
    return (opened.link = makeLink(opened.game));
  },
  /** An earlier roll, as it was asked for. */
  rollAt(link: string, index: number): WaitingForRoll | undefined {
    const { setting, mode, seed, ask, tape } = open(link).game;
    const { waiting } = startGame(setting.scenario, { mode, seed, ask, tape: tape.slice(0, index) });
    return waiting.kind === 'roll' ? waiting : undefined;
  },
  /** The link of a fight that was saved as a file. */
  async read(file: File): Promise<string> {
    const { game, notice } = openGame(new Uint8Array(await file.arrayBuffer()), { file: file.name });
    if (game?.mode !== 'fight') throw new InputError(notice ?? `${file.name} holds a whole game: open it on the Table`);
    return (held = { link: makeLink(game), game, notice }).link;
  },
  odds: (link: string) => oddsFromHere(open(link).game),
  save: (link: string) => saveGame(open(link).game),
};

serve(jobs);
