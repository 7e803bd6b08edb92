import { advise } from '../bot/advice.ts';
import { listFaces } from '../dice/describe.ts';
import { InputError } from '../engine/errors.ts';
import type { Revision } from '../engine/play/game.ts';
import { describeThrown, identityOf, type Thrown } from '../engine/play/tape.ts';
import type { WaitingForChoice, WaitingForRoll } from '../engine/play/waiting.ts';
import { plural, quoted } from '../engine/wording.ts';
import { type Game, oddsFromHere } from '../index.ts';
import { describeRevision } from '../report/story.ts';
import { Menu } from './menu.ts';
import { oddsLines, outcomeWords, rollPlaces, stateLines, storyLines } from './story.ts';
import { parseFiat, parseRuling, parseThrown } from './typing.ts';

const HELP = `At a roll
  4 5 6             the faces as they fell; any left over go to the next roll
  =3                the count of successes, or what the dice add up to
  =3 6:1            the same, with how many show a face that matters
  (nothing)         let Affray roll
At a choice
  2  or  evade      an option's number or name; nothing takes the default
  back              pick another unit
  { do: end, … }    any answer, as YAML
  advise            what the computer would do, and why
At any time
  fix 2 4 5 5       correct roll #2, keeping the later rolls that still apply
  fix last 8        correct the last roll
  -2 for mud        a ruling on the roll that is waiting
  rule #2 -2 mud    a ruling on an earlier roll
  set NAME hp=3, an old wound     change a unit's state, for this reason
  odds              the odds from here on
  state, log        where everyone stands; the whole story
  save FILE         keep the game there, now and after every line; --force replaces a file
  undo, help, quit`;

/** Takes what a referee types, a line at a time. */
export class Console {
  readonly #game: Game;
  readonly #byUnit: boolean;
  /** A count that is still waiting to hear about the faces that matter. */
  #count: { count: number; showing: Record<string, number> } | undefined;
  /** The unit whose actions are on offer. */
  #unit: string | undefined;

  /** Without `byUnit`, options are numbered as a script finds them in the JSON. */
  constructor(game: Game, { byUnit = false } = {}) {
    [this.#game, this.#byUnit] = [game, byUnit];
  }

  #menu(waiting: WaitingForChoice): Menu {
    return new Menu(waiting, this.#byUnit, this.#unit);
  }

  #unasked({ special }: WaitingForRoll) {
    return special.find(({ faces }) => this.#count?.showing[String(faces[0])] === undefined);
  }

  /** What is wanted next: whose roll it is and what is needed, or the choice with its options. */
  prompt(): string {
    const { waiting } = this.#game;
    if (waiting.kind === 'over') return `The game is over: ${outcomeWords(this.#game) ?? waiting.outcome}.`;
    if (waiting.kind === 'choice') return String(this.#menu(waiting));
    if (this.#count) return `How many show ${listFaces(this.#unasked(waiting)?.faces ?? [])}?`;
    return `${waiting.side} to roll. ${waiting.text} [${waiting.rule}]`;
  }

  /** Whether a count has been given, but not yet every face that matters. */
  get midCount(): boolean {
    return this.#count !== undefined;
  }

  /** Whether a line names an option that is on offer, which counts for more than a command of the same word. */
  offers(line: string): boolean {
    const { waiting } = this.#game;
    return waiting.kind === 'choice' && this.#menu(waiting).named(line) !== undefined;
  }

  /** Acts on a line, and gives anything that it has to say. A line that throws changes nothing. */
  take(typed: string, between: () => void = () => undefined): string | undefined {
    const line = typed.trim();
    const [, first = '', rest = ''] = /^(\S*)\s*(.*)$/s.exec(line) ?? [];
    const [word, count] = [first.toLowerCase(), this.#count];
    this.#count = undefined;
    if (word === 'help') return HELP;
    if (word === 'odds') return oddsLines(this.#game, oddsFromHere(this.#game)).join('\n');
    if (word === 'advise')
      return advise(this.#game)
        .slice(0, 3)
        .map(({ text }) => text)
        .join('\n');
    if (word === 'state') return stateLines(this.#game.position()).join('\n');
    if (word === 'log') return storyLines(this.#game.log, this.#game).join('\n');
    if (word === 'undo') return this.#undo();
    if (word === 'fix') return describeRevision(this.#fix(rest));
    if (word === 'rule') return describeRevision(this.#rule(rest));
    // A ruling is plain enough without its word: "-2, mud".
    if (/^[+−–-]\d+(?:$|[\s,]+\D)/.test(line)) return describeRevision(this.#rule(line));
    if (word === 'set' && !this.offers(line)) return describeRevision(this.#set(rest));
    const { waiting } = this.#game;
    if (waiting.kind === 'over') throw new InputError(`the game is over, so ${quoted(line)} is left over`);
    else if (waiting.kind === 'choice') this.#choose(waiting, line);
    else if (line === '') this.#game.roll();
    else if (count) this.#finishCount(waiting, count, line);
    else this.#roll(waiting, parseThrown(line, waiting.dice), between);
    return undefined;
  }

  #finishCount(waiting: WaitingForRoll, count: { count: number; showing: Record<string, number> }, line: string): void {
    this.#count = count;
    if (!/^\d+$/.test(line)) throw new InputError(`expected a number, not ${quoted(line)}`);
    const showing = { ...count.showing, [String(this.#unasked(waiting)?.faces[0])]: Number(line) };
    this.#roll(waiting, { ...count, showing }, () => undefined);
  }

  #roll(waiting: WaitingForRoll, thrown: Thrown, between: () => void): void {
    if ('count' in thrown) {
      this.#count = { count: thrown.count, showing: { ...thrown.showing } };
      // With no successes, none can show a face that succeeds.
      for (const { faces, success } of waiting.special)
        if (thrown.count === (success ? 0 : waiting.dice)) this.#count.showing[String(faces[0])] ??= 0;
      if (this.#unasked(waiting) && thrown.count <= waiting.dice) return;
      const { count, showing } = this.#count;
      this.#count = undefined;
      return this.#game.roll(waiting.special.length > 0 || thrown.showing ? { count, showing } : { count });
    }
    this.#game.together(() => {
      for (let left = thrown; left.length > 0;) {
        const next = this.#game.waiting;
        if (next.kind !== 'roll') throw new InputError(`${plural(left.length, 'face is', 'faces are')} left over`);
        if (left !== thrown && left.length < next.dice)
          throw new InputError(
            `${plural(left.length, 'face is', 'faces are')} left over, too few for the next roll (${next.text})`,
          );
        this.#game.roll(left.slice(0, next.dice));
        left = left.slice(next.dice);
        if (left.length > 0) between();
      }
    });
  }

  #choose(waiting: WaitingForChoice, line: string): void {
    const pick = this.#menu(waiting).read(line);
    if (!pick) this.#game.choose();
    else if ('answer' in pick) this.#game.choose(pick.answer);
    this.#unit = pick && 'unit' in pick ? pick.unit : undefined;
  }

  #undo(): string {
    this.#unit = undefined;
    const before = [...this.#game.tape];
    if (!this.#game.undo()) return 'There is nothing to undo.';
    const { tape } = this.#game;
    const index = before.findIndex((entry, place) => entry !== tape[place]);
    const entry = before[index];
    if (!entry || index < tape.length || !identityOf(entry)) return "Took back the referee's last change.";
    if (!('roll' in entry)) return `Took back ${identityOf(entry)}.`;
    return `Took back ${identityOf(entry)}, which was ${describeThrown(entry.thrown)}. Other dice will be logged as a correction.`;
  }

  #placeOf(number: string): number {
    const places = rollPlaces(this.#game);
    const place = number === 'last' ? places.at(-1) : places[Number(number) - 1];
    if (place === undefined)
      throw new InputError(`there is no roll #${number}; ${plural(places.length, 'roll has', 'rolls have')} been made`);
    return place;
  }

  #fix(text: string): Revision {
    const [, number, faces] = /^#?(\d+|last):?\s+(.+)$/.exec(text) ?? [];
    if (!number || !faces)
      throw new InputError('expected the number of a roll and what it should have been, as in "fix 2 4 5 5"');
    const place = this.#placeOf(number);
    const entry = this.#game.tape[place]!;
    return this.#game.correct(place, parseThrown(faces, 'dice' in entry ? entry.dice : 1));
  }

  #rule(text: string): Revision {
    const { roll, modify, reason } = parseRuling(text);
    return this.#game.rule(modify, reason, roll === undefined ? undefined : this.#placeOf(roll));
  }

  #set(text: string): Revision {
    const { unit, state, reason } = parseFiat(
      text,
      this.#game.setting.scenario.units.map(({ name }) => name),
    );
    return this.#game.amend(unit, state, reason);
  }
}
