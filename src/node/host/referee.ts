import { InputError, Refusal } from '../../engine/errors.ts';
import type { Game, GameOptions } from '../../engine/play/game.ts';
import type { Setting } from '../../engine/ruleset.ts';
import { readOrThrow } from '../../engine/scenario/field-groups.ts';
import { actionField } from '../../engine/scenario/scenario-fields.ts';
import { listed } from '../../engine/wording.ts';
import { tooLarge } from '../../formats/bounds.ts';
import { makeSave, parseSave } from '../../formats/saved-game.ts';
import { games } from '../../library/games.ts';
import { gameOf } from '../../odds/games.ts';
import {
  type Brought,
  hasBegun,
  HOST_LIMITS,
  type HostedGame,
  type Move,
  type Proposal,
  type Request,
  type Seat,
  seatingOf,
} from '../../table/hosting.ts';
import { TableGame } from '../../table/table-game.ts';
import { secretDice } from './dice.ts';
import { isUnderWay, seatsFor, withArmy, withChoices } from './mustering.ts';
import { grant, note, notesIn, rehearse } from './requests.ts';

type Settled = Pick<HostedGame, 'proposal' | 'said'>;

const asking = ({ side, text }: Proposal) => `${side} asks to ${text}`;

/** The host's copy of one game. It decides who may do what, and leaves the rest to the rules. */
export class HostReferee {
  readonly #secret: string;
  #table!: TableGame;
  #seats: readonly Seat[] = [];
  #rolls = 0;

  private constructor(secret: string) {
    this.#secret = secret;
  }

  /** Takes over a player's saved game. */
  static begin(secret: string, save: string, inviter: string): [HostReferee, HostedGame] {
    const referee = new HostReferee(secret);
    // Rolls that a save has set aside would be used before the host's own, and anyone can write them.
    const game = referee.#open(save, { spares: [] });
    referee.#seats = seatsFor(game, inviter);
    if (isUnderWay(game)) {
      note(game, ['From here on the host referees, and rolls the dice']);
      referee.#sit(game);
    } else referee.#restart(game, game.setting);
    referee.#rollOn();
    return [referee, referee.hosted(0)];
  }

  static resume(secret: string, { save, seats }: HostedGame): HostReferee {
    const referee = new HostReferee(secret);
    referee.#seats = seats;
    referee.#sit(referee.#open(save));
    return referee;
  }

  readonly #dice: GameOptions['dice'] = (call, game) => (this.#rolls++, secretDice(this.#secret, call, game));

  #open(save: string, changes?: GameOptions): Game {
    const start = (setting: Setting, options: GameOptions) =>
      gameOf(setting, { ...options, ...changes, dice: this.#dice });
    const { game, notice } = parseSave(save, undefined, games, start);
    if (!game) throw new InputError(notice!);
    return game;
  }

  #sit(game: Game): void {
    this.#table = new TableGame(game, seatingOf(this.#seats));
  }

  #restart({ mode, seed }: Game, setting: Setting): void {
    const { asks } = seatingOf(this.#seats);
    this.#sit(gameOf(setting, { mode, seed, ask: Object.keys(asks).filter((key) => asks[key]), dice: this.#dice }));
  }

  hosted(revision: number, settled?: Settled): HostedGame {
    const save = makeSave(this.#table.game);
    if (save.length > HOST_LIMITS.gameBytes) throw tooLarge(undefined, HOST_LIMITS.gameBytes, 'this game would be');
    return { revision, save, seats: this.#seats, ...settled };
  }

  /** The game after a move. Throws if it is refused. */
  make({ revision, save, seats, proposal }: HostedGame, side: string, move: Move): HostedGame {
    if (!hasBegun(this.#seats) && move.do !== 'ready' && move.do !== 'prefer')
      throw new InputError('the game begins once every player is ready');
    const [notes, rolls] = [notesIn(this.#table.game), this.#rolls];
    let settled: Settled | undefined;
    try {
      settled = this.#perform(side, move, proposal);
      this.#rollOn();
    } catch (error) {
      // Whether a move can be played out may hang on its dice, so once those are rolled a failure is no secret.
      if (this.#rolls === rolls || !(error instanceof InputError || error instanceof Refusal)) throw error;
      this.#seats = seats;
      this.#sit(this.#open(save));
      settled = { said: `A move by ${side} could not be played out: ${error.message}` };
    }
    const isAnswer = move.do === 'agree' || move.do === 'decline';
    if (proposal && !isAnswer) settled = { said: `Left unanswered: ${asking(proposal)}`, ...settled };
    const { game } = this.#table;
    note(game, [...notes.slice(notesIn(game).length), ...(settled?.said ? [settled.said] : [])]);
    return this.hosted(revision + 1, settled);
  }

  #perform(side: string, move: Move, proposal: Proposal | undefined): Settled | undefined {
    const table = this.#table;
    switch (move.do) {
      case 'answer':
        this.#requireTurn(side, 'choice');
        this.#refusePresuming(move.answer);
        table.answer(move.answer);
        break;
      case 'roll':
      case 'roll-on':
        this.#requireTurn(side, 'roll');
        table.roll();
        if (move.do === 'roll-on') this.#rollOn(side);
        break;
      case 'prefer':
        this.#change(side, { byHand: move.byHand, asks: move.asks });
        table.seat(seatingOf(this.#seats));
        break;
      case 'ready':
        this.#ready(side, move);
        break;
      case 'agree':
      case 'decline':
        return this.#consent(side, move.do === 'agree', proposal);
      default:
        if (move.do === 'type-dice') this.#requireTurn(side, 'roll');
        return { proposal: { side, request: move, text: rehearse(table.game, move, this.#undo), agreed: [side] } };
    }
    return undefined;
  }

  #requireTurn(side: string, kind: 'roll' | 'choice'): void {
    const { waiting } = this.#table.game;
    if (waiting.kind === 'over') throw new InputError('the game is over');
    if (waiting.side !== side) throw new InputError(`that is for ${waiting.side} to do`);
    if (waiting.kind !== kind) throw new InputError(`no ${kind} is waiting`);
  }

  /** A scenario's action may say how the enemy meets it. Here the enemy is asked. */
  #refusePresuming(answer: unknown): void {
    const { waiting, setting } = this.#table.game;
    if (answer === undefined || waiting.kind !== 'choice' || waiting.name !== 'action') return;
    const { ruleset } = setting;
    for (const [key, value] of Object.entries(readOrThrow(actionField(ruleset), answer, ['action'])))
      if (ruleset.fields.action[key]?.presumes?.(value))
        throw new InputError(`"${key}: ${String(value)}" is the other player's to choose`);
  }

  #change(side: string, changes: Partial<Seat>): void {
    this.#seats = this.#seats.map((seat) => (seat.side === side ? { ...seat, ...changes } : seat));
  }

  #ready(side: string, { units, choices }: Brought): void {
    if (hasBegun(this.#seats)) throw new InputError('the game has begun, so its armies are settled');
    const { game } = this.#table;
    const armed = units ? withArmy(game, side, units) : game.setting;
    const setting = choices ? withChoices(armed, side, choices) : armed;
    // The others accepted the game as it was.
    if (units ?? choices) this.#seats = this.#seats.map((seat) => ({ ...seat, ready: false }));
    this.#change(side, { ready: true });
    this.#restart(game, setting);
  }

  #consent(side: string, agrees: boolean, proposal: Proposal | undefined): Settled {
    if (!proposal) throw new InputError('nothing has been asked');
    const asked = asking(proposal);
    if (!agrees) return { said: `${side === proposal.side ? 'Withdrawn' : `Declined by ${side}`}: ${asked}` };
    if (proposal.agreed.includes(side)) throw new InputError('that needs the consent of the other player');
    const agreed = [...proposal.agreed, side];
    if (agreed.length < this.#seats.length) return { proposal: { ...proposal, agreed } };
    this.#grant(proposal.request);
    return { said: `Agreed by ${listed(agreed.slice(1))}: ${asked}` };
  }

  #grant(request: Request): void {
    const { game } = this.#table;
    grant(game, request, this.#undo);
    // A game remembers how to undo a ruling only until it is closed, and a restart must not change what an undo does.
    this.#sit(request.do === 'undo' || request.do === 'type-dice' ? game : this.#open(makeSave(game)));
  }

  /** Whether the roll that is waiting is one that its player leaves to the host. */
  #isLeftToUs(also?: string): boolean {
    const { waiting } = this.#table.game;
    if (waiting.kind !== 'roll' || !hasBegun(this.#seats)) return false;
    return waiting.side === also || !this.#seats.some(({ side, byHand }) => byHand && side === waiting.side);
  }

  #rollOn(also?: string): void {
    while (this.#isLeftToUs(also)) this.#table.roll();
  }

  readonly #undo = (): void => {
    const table = this.#table;
    for (let length = Infinity; table.game.tape.length < length;) {
      ({ length } = table.game.tape);
      table.undo();
      if (!this.#isLeftToUs()) return;
    }
    // Only the host has rolled so far, and those rolls stand.
    this.#rollOn();
  };
}
