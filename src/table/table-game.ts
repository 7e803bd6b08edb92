import { advise } from '../bot/advice.ts';
import { policies, type Policy } from '../bot/policies.ts';
import { attempt } from '../bot/situation.ts';
import { ifPossible } from '../engine/errors.ts';
import type { Drag, Leeway } from '../engine/guides.ts';
import type { Game } from '../engine/play/game.ts';
import type { LogLine } from '../engine/play/tape-reader.ts';
import type { TapeEntry, Thrown } from '../engine/play/tape.ts';
import type { WaitingForChoice, WaitingForRoll } from '../engine/play/waiting.ts';
import type { Option } from '../engine/referee.ts';
import type { Action } from '../engine/scenario/scenario.ts';
import { titleOf } from '../engine/wording.ts';
import { gameOf } from '../odds/games.ts';
import { intervene, type Intervention } from './intervention.ts';
import { judge, type Judgement } from './judging.ts';
import type { Scene } from './scene.ts';
import { type Aim, aimAt, type Beat, sceneAfter, Narrator } from './telling.ts';

/** Who sits at a table, and how they like to play. None of it is part of the game. */
export interface Seating {
  /** The sides that no person plays. */
  readonly bots: Readonly<Record<string, Policy>>;
  readonly strength: number;
  /** Whether each roll waits for a person, who may type in real dice. */
  readonly rollByHand: boolean;
  /** Under `side:choice`: true to be asked a routine choice, false to leave any to its policy. */
  readonly asks: Readonly<Record<string, boolean>>;
  /** In a game that a host referees, the sides that are played on other devices. This copy then only follows. */
  readonly elsewhere?: readonly string[];
}

export interface Asking extends Pick<WaitingForChoice, 'kind' | 'name' | 'rule' | 'side' | 'text' | 'moves'> {
  /** None for an action, as those are listed unit by unit. */
  readonly options: readonly Option<unknown>[];
}

export type Prompt =
  | WaitingForRoll
  | Asking
  | { readonly kind: 'bot'; readonly side: string }
  | { readonly kind: 'elsewhere'; readonly side: string; readonly text: string }
  | { readonly kind: 'over'; readonly outcome: string };

/** The game as it now stands, and how it got here from the last report. */
export interface Report {
  readonly scene: Scene;
  readonly beats: readonly Beat[];
  readonly log: readonly LogLine[];
  readonly prompt: Prompt;
  readonly aim: Aim | undefined;
  readonly canUndo: boolean;
  /** The choices that a person may leave to a policy, and whether the rules do so unless told otherwise. */
  readonly choices: readonly { readonly name: string; readonly label: string; readonly routine: boolean }[];
}

const askedFor = ({ asks }: Seating) => Object.keys(asks).filter((key) => asks[key]);

/** A game with people and bots round it. It plays on by itself until one of them is needed. */
export class TableGame {
  #game: Game;
  #seating!: Seating;
  #bot!: ReturnType<typeof policies>;
  #narrator!: Narrator;
  #unsifted: readonly Option<Action>[] | undefined;
  /** The referee's changes since play last went on, each of which is undone by itself. */
  #interventions = 0;

  constructor(game: Game, seating: Seating) {
    this.#game = game;
    this.seat(seating);
  }

  get game(): Game {
    return this.#game;
  }

  seat(seating: Seating): void {
    this.#seating = seating;
    this.#bot = policies(seating.bots, { strength: seating.strength });
    const ask = [...new Set([...this.#bot.ask, ...askedFor(seating)])];
    const { setting, mode, seed, dice, tape, spares, prologue, earlier, log, outcome } = this.#game;
    if (outcome === undefined && ask.join() !== this.#game.ask.join()) {
      this.#game = gameOf(setting, { mode, seed, dice, tape, spares, prologue, earlier, ask });
      this.#game.retell(log);
    }
    this.#narrator = new Narrator(this.#game);
    this.#playOn();
  }

  #isBot(side: string): boolean {
    return Object.hasOwn(this.#seating.bots, side);
  }

  #isElsewhere(side: string): boolean {
    return this.#seating.elsewhere?.includes(side) ?? false;
  }

  /** Catches up with the host's copy of the game. */
  follow(tape: readonly TapeEntry[], log: readonly LogLine[]): void {
    const game = this.#game;
    const { checkpoint } = game;
    this.#unsifted = undefined;
    game.follow(tape);
    game.retell(log);
    // A past that has been changed is not played out again.
    if (!game.checkpoints.includes(checkpoint)) this.#narrator = new Narrator(game);
  }

  /** Whether a person's choice needs no asking: they have left it to its policy, or it has only one answer. */
  #isSettled(choice: WaitingForChoice): boolean {
    if (choice.name === 'action') return false;
    return (
      this.#seating.asks[`${choice.side}:${choice.name}`] === false || (!choice.open && choice.options().length < 2)
    );
  }

  #playOn(botActions = 0, dice = !this.#seating.rollByHand): void {
    let left = botActions;
    const { length } = this.#game.tape;
    this.#unsifted = undefined;
    if (this.#seating.elsewhere) return;
    this.#game.playOn(
      (choice, game) => {
        if (!this.#isBot(choice.side)) return this.#isSettled(choice) ? choice.suggestion() : undefined;
        // One action at a time, so that a person can watch each, and stop the game between them.
        return (choice.name === 'action' ? left-- > 0 : botActions > 0) ? this.#bot(choice, game) : undefined;
      },
      { realDice: !dice },
    );
    if (this.#game.tape.length > length) this.#interventions = 0;
  }

  /** The choice that is waiting for a person, if one is. */
  get #asked(): WaitingForChoice | undefined {
    const { waiting } = this.#game;
    if (waiting.kind !== 'choice') return undefined;
    return this.#isBot(waiting.side) || this.#isElsewhere(waiting.side) ? undefined : waiting;
  }

  answer(answer?: unknown): void {
    this.#wholly(() => this.#game.choose(answer));
  }

  roll(thrown?: Thrown): void {
    this.#wholly(() => this.#game.roll(thrown));
  }

  /** If what follows a move cannot be played, as when a stat is found to be missing, the move is not made either. */
  #wholly(move: () => void): void {
    this.#game.together(() => {
      move();
      this.#playOn();
    });
    this.#interventions = 0;
  }

  /** Overrules the dice or the rules, and says what became of the later rolls. */
  intervene(act: Intervention): string | undefined {
    const said = this.#game.together(() => {
      const revision = intervene(this.#game, act);
      this.#interventions++;
      this.#playOn();
      return revision;
    });
    this.#narrator = new Narrator(this.#game);
    return said;
  }

  /** Rolls on the screen until somebody has a choice to make. */
  rollOn(): void {
    this.#playOn(0, true);
  }

  /** Lets the bot make the choice that is waiting for it. */
  proceed(): void {
    this.#playOn(1);
  }

  /** Goes back to the last thing that a person decided or threw. The dice that follow will fall as they did. */
  undo(): void {
    const game = this.#game;
    const needsPerson = () =>
      this.#asked ? !this.#isSettled(this.#asked) : game.waiting.kind === 'roll' && this.#seating.rollByHand;
    if (!this.#canUndo) return;
    if (this.#interventions > 0) this.#interventions -= Number(game.undo());
    else while (game.undo() && !needsPerson());
    this.#narrator = new Narrator(game);
    this.#playOn();
  }

  get #canUndo(): boolean {
    const isPersons = (entry: TapeEntry) =>
      'choice' in entry ? !entry.routine && !this.#isBot(entry.side) : !('roll' in entry) || this.#seating.rollByHand;
    return this.#game.tape.some(isPersons);
  }

  report(): Report {
    const { tape, checkpoint } = this.#game;
    const beats = this.#narrator.catchUp();
    const { scene } = this.#narrator;
    return {
      scene,
      beats,
      log: this.#game.log,
      prompt: this.#prompt(),
      aim: aimAt(tape, { ...checkpoint, entries: tape.length }),
      canUndo: this.#canUndo,
      choices: this.#choices(),
    };
  }

  #prompt(): Prompt {
    const { waiting } = this.#game;
    if (waiting.kind !== 'over' && this.#isElsewhere(waiting.side))
      return { kind: 'elsewhere', side: waiting.side, text: waiting.text };
    if (waiting.kind !== 'choice') return waiting;
    const { kind, name, rule, side, text, moves } = waiting;
    if (this.#isBot(side)) return { kind: 'bot', side };
    return { kind, name, rule, side, text, moves, options: name === 'action' ? [] : waiting.options() };
  }

  #choices(): Report['choices'] {
    const { tape, setting } = this.#game;
    const known = new Map(Object.entries(setting.ruleset.guides?.choices ?? {}));
    for (const entry of tape) {
      if ('choice' in entry && entry.choice !== 'action' && !known.has(entry.choice))
        known.set(entry.choice, { label: titleOf(entry.choice), routine: entry.routine === true });
    }
    return Array.from(known, ([name, { label, routine = false }]) => ({ name, label, routine }));
  }

  /** The limits on a unit's move, whether or not it is the one to act. */
  leeway(unit: string): Leeway | undefined {
    const leeway = ifPossible(() => this.#game.setting.ruleset.guides?.leeway(this.#narrator.world, unit));
    const moves = this.#asked?.moves;
    if (moves?.unit !== unit || moves.distance === undefined) return leeway;
    const { figures } = this.#narrator.scene.units.find(({ name }) => name === unit)!;
    return { ...leeway, paces: [{ label: 'This move', distances: figures.map(() => moves.distance!) }] };
  }

  /** Actions worth trying, for every unit that can act. Sifting them all would take seconds on a crowded table. */
  #ideas(): readonly Option<Action>[] {
    if (this.#asked?.name !== 'action') return [];
    return (this.#unsifted ??= this.#game.setting.ruleset.battle.ideas(this.#narrator.world, true));
  }

  ready(): string[] {
    return [...new Set(this.#ideas().map(({ answer }) => answer.unit))];
  }

  /** Some legal actions for one unit. */
  actions(unit: string): Option<Action>[] {
    const legal = (action: Action) => attempt(this.#game.setting, this.#narrator.world, action);
    return this.#ideas().flatMap(({ label, answer }) =>
      answer.unit === unit && legal(answer) ? [{ label, answer }] : [],
    );
  }

  judge(drag: Drag): Judgement {
    const { world, scene } = this.#narrator;
    return judge(this.#game.setting, world, scene, this.#asked, drag);
  }

  /** What the bot would do in a person's place, and why. */
  hint(): { readonly answer: unknown; readonly label: string; readonly reason: string } | undefined {
    return this.#asked && advise(this.#game, { strength: this.#seating.strength })[0];
  }

  sceneAfter(lines: number): Scene {
    return lines >= this.#game.log.length ? this.#narrator.scene : sceneAfter(this.#game, lines);
  }
}
