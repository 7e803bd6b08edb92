import {
  type Game,
  gameFor,
  InputError,
  makeLink,
  oddsFromHere,
  openGame,
  openLink,
  saveGame,
  type Scenario,
  startGame,
} from 'affray';
import {
  choiceForecast,
  gameAfter,
  intervene,
  type Intervention,
  outcomeText,
  rollAt,
  titleOfFights,
  type Thrown,
} from '#ui';
import { serve } from '../work/serve.ts';

/** Something that is done at the Referee screen. */
export type Act =
  | Intervention
  | { readonly do: 'roll'; readonly thrown?: Thrown | undefined }
  | { readonly do: 'choose'; readonly answer?: unknown }
  | { readonly do: 'undo' }
  | { readonly do: 'finish' };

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
  // A path is not, as this screen has no way to draw one.
  const ask = Object.keys(gameFor(opened.scenario).fields.fight).filter((key) => key !== 'paths');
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

function perform(game: Game, act: Act): string | undefined {
  if (act.do === 'roll') game.roll(act.thrown);
  else if (act.do === 'choose') game.choose(act.answer);
  else if (act.do === 'undo') game.undo();
  else if (act.do === 'finish') game.playOn();
  else return intervene(game, act);
  return undefined;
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
      position: game.position(),
      waiting: waitingIn(game),
      log,
      tape,
      begun,
    };
  },
  /** All that can be read of a fight that the rules no longer fit; nothing, if they do. */
  record(link: string) {
    const opened = openLink(link);
    if (opened.kind !== 'saved-game' || opened.game) return undefined;
    return { game: opened.position.game, log: opened.log, notice: opened.notice };
  },
  /** The link of the game that follows, and what became of any later rolls. */
  act(link: string, act: Act) {
    const opened = open(link);
    const said = perform(opened.game, act);
    return { link: (opened.link = makeLink(opened.game)), said };
  },
  /** What a list of fights says of it. */
  summary(link: string) {
    const { setting, waiting } = open(link).game;
    const { ruleset, scenario } = setting;
    const over = waiting.kind === 'over';
    const ending = over ? outcomeText(ruleset, waiting.outcome, scenario.fight).label : undefined;
    return { title: titleOfFights(ruleset, scenario.fight ?? []), game: ruleset.id, over, ending };
  },
  rollAt: (link: string, index: number) => rollAt(open(link).game, index),
  positionAfter: (link: string, passages: number) => gameAfter(open(link).game, passages).position(),
  /** The link of a fight that was saved as a file. */
  async read(file: File): Promise<string> {
    const opened = openGame(new Uint8Array(await file.arrayBuffer()), { file: file.name });
    const { game, notice } = opened;
    if (!game) return makeLink(opened);
    if (game.mode !== 'fight') throw new InputError(`${file.name} holds a whole game: open it on the Table`);
    return (held = { link: makeLink(game), game, notice }).link;
  },
  oddsAfter: (link: string, passages: number) => oddsFromHere(gameAfter(open(link).game, passages)),
  choice: (link: string) => choiceForecast(open(link).game),
  /** The odds of a fight that has yet to begin. */
  opening: (scenario: Scenario) => choiceForecast(startGame(scenario, { mode: 'fight' })),
  save: (link: string) => saveGame(open(link).game),
};

serve(jobs);
