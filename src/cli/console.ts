import { parse } from 'yaml';
import { advise } from '../bot/advice.ts';
import { listFaces } from '../dice/describe.ts';
import { InputError } from '../engine/errors.ts';
import { plainKey, plural, quoted } from '../engine/wording.ts';
import { type Game, oddsFromHere, type Thrown, type WaitingForChoice, type WaitingForRoll } from '../index.ts';
import { adviceLines } from './advice.ts';
import { rollPlaces } from './story.ts';

export const HELP = `At a roll:    4 5 6             the faces; any left over go to the next roll
              =3  or  =3 6:1    the count of successes (or the total), with how many show a face that matters
              (nothing)         let Affray roll
At a choice:  2  or  evade      an option's number or name; nothing takes the default
              { unit: …, do: …} any answer, as YAML
At any time:  fix 2 4 5 5       correct roll #2, keeping the later rolls that still apply
              rule -2 mud       a ruling on the roll that is waiting; "rule #2 -2 mud" for an earlier one
              set NAME key=value …, reason      change a unit's state by fiat
              odds · advise · undo · help · quit`;

function yamlOf(text: string): unknown {
  try {
    return parse(text, { maxAliasCount: 0, logLevel: 'error' });
  } catch {
    throw new InputError(`cannot read ${quoted(text)}; try "help"`);
  }
}

/** Faces, or a count. One number alone is a count too, unless it is for one die. */
function parseThrown(text: string, dice: number): Thrown {
  const words = text
    .replace(/^=\s*/, '=')
    .split(/[\s,]+/)
    .filter(Boolean);
  const [first = '', ...rest] = words;
  if (/^=?-?\d+$/.test(first) && (first.startsWith('=') || (dice > 1 && rest.every((word) => word.includes(':'))))) {
    const pairs = rest.map((word) => /^(\d+):(\d+)$/.exec(word) ?? undefined);
    if (pairs.includes(undefined))
      throw new InputError('after a count, give each face that matters as face:count, such as 6:1');
    return {
      count: Number(first.replace('=', '')),
      ...(rest.length > 0 && { showing: Object.fromEntries(pairs.map((pair) => [pair![1]!, Number(pair![2])])) }),
    };
  }
  const wrong = words.find((word) => !/^\d+$/.test(word));
  if (wrong !== undefined)
    throw new InputError(`expected faces such as "4 5 6" or a count such as "=2", not ${quoted(wrong)}; try "help"`);
  return words.map(Number);
}

/** Takes what a referee types, a line at a time. */
export class Console {
  readonly #game: Game;
  /** A count that is still waiting to hear about the faces that matter. */
  #count: { count: number; showing: Record<string, number> } | undefined;

  constructor(game: Game) {
    this.#game = game;
  }

  #unasked({ special }: WaitingForRoll) {
    return special.find(({ faces }) => this.#count?.showing[String(faces[0])] === undefined);
  }

  /** What is wanted next: whose roll it is and what is needed, or the choice with its options. */
  prompt(): string {
    const { waiting } = this.#game;
    if (waiting.kind === 'over') return `The game is over: ${waiting.outcome}.`;
    if (waiting.kind === 'choice')
      return [
        `${waiting.side} to choose. ${waiting.text}`,
        ...waiting.options().map(({ label }, index) => `  ${index + 1}. ${label}`),
      ].join('\n');
    if (this.#count) return `How many show ${listFaces(this.#unasked(waiting)?.faces ?? [])}?`;
    return `${waiting.side} to roll. ${waiting.text} [${waiting.rule}]`;
  }

  /** Whether a count has been given, but not yet every face that matters. */
  get midCount(): boolean {
    return this.#count !== undefined;
  }

  /** Acts on a line, and gives anything that it has to say. A line that throws changes nothing. */
  take(typed: string, between: () => void = () => undefined): string | undefined {
    const line = typed.trim();
    const [, first = '', rest = ''] = /^(\S*)\s*(.*)$/s.exec(line) ?? [];
    const [word, count] = [first.toLowerCase(), this.#count];
    this.#count = undefined;
    if (word === 'help') return HELP;
    if (word === 'odds') return oddsFromHere(this.#game).verdict;
    if (word === 'advise') return adviceLines(advise(this.#game).slice(0, 5)).join('\n');
    if (word === 'undo') return this.#game.undo() ? undefined : 'There is nothing to undo.';
    const { waiting } = this.#game;
    if (word === 'fix') this.#fix(rest);
    else if (word === 'rule') this.#rule(rest);
    else if (word === 'set') this.#set(rest);
    else if (waiting.kind === 'over') throw new InputError(`the game is over, so ${quoted(line)} is left over`);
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
    const rolls = rollPlaces(this.#game).length;
    try {
      for (let left = thrown; left.length > 0;) {
        const next = this.#game.waiting;
        if (next.kind !== 'roll') throw new InputError(`${plural(left.length, 'face is', 'faces are')} left over`);
        this.#game.roll(left.slice(0, next.dice));
        left = left.slice(next.dice);
        if (left.length > 0) between();
      }
    } catch (error) {
      while (rollPlaces(this.#game).length > rolls) this.#game.undo({ forget: true });
      throw error;
    }
  }

  #choose(waiting: WaitingForChoice, line: string): void {
    if (line === '') return this.#game.choose();
    const options = waiting.options();
    const named = options.find(({ answer, label }) =>
      [label, typeof answer === 'string' ? answer : ''].some((name) => plainKey(name) === plainKey(line)),
    );
    const numbered = /^\d+$/.test(line) ? options[Number(line) - 1] : undefined;
    if (/^\d+$/.test(line) && !numbered)
      throw new InputError(`expected an option from 1 to ${options.length}, not ${line}`);
    return this.#game.choose((named ?? numbered)?.answer ?? yamlOf(line) ?? line);
  }

  #placeOf(number: string): number {
    const places = rollPlaces(this.#game);
    const place = places[Number(number) - 1];
    if (place === undefined)
      throw new InputError(`there is no roll #${number}; ${plural(places.length, 'roll has', 'rolls have')} been made`);
    return place;
  }

  #fix(text: string): void {
    const [, number, faces] = /^#?(\d+):?\s+(.+)$/.exec(text) ?? [];
    if (!number || !faces)
      throw new InputError('expected the number of a roll and what it should have been, as in "fix 2 4 5 5"');
    const place = this.#placeOf(number);
    const entry = this.#game.tape[place]!;
    this.#game.correct(place, parseThrown(faces, 'dice' in entry ? entry.dice : 1));
  }

  #rule(text: string): void {
    const [, number, modifier, reason] = /^(?:#(\d+)\s+)?([+−-]?\d+)[\s,]*(.*)$/.exec(text) ?? [];
    if (!modifier) throw new InputError('expected a modifier and its reason, as in "rule -2 mud"');
    this.#game.rule(Number(modifier.replace('−', '-')), reason || 'Ruling', number ? this.#placeOf(number) : undefined);
  }

  #set(text: string): void {
    const [, unit, changes, reason = ''] =
      /^(.+?)\s+((?:[\w-]+=(?:\[[^\]]*\]|[^\s,]+)\s*)+)(?:,\s*(.*))?$/.exec(text.slice(0, 500)) ?? [];
    if (!unit || !changes)
      throw new InputError('expected a unit and what changes, as in "set Wardens suppression=2, miscounted"');
    const pairs = Array.from(
      changes.matchAll(/([\w-]+)=(\[[^\]]*\]|\S+)/g),
      ([, key, value]) => [key!, yamlOf(value!)] as const,
    );
    this.#game.amend(unit, Object.fromEntries(pairs), reason);
  }
}
