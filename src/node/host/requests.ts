// What needs the other player's consent, and the host's lines in the log.
import { signed } from '../../dice/describe.ts';
import { InputError } from '../../engine/errors.ts';
import type { Game } from '../../engine/play/game.ts';
import { describeThrown, identityOf, type TapeEntry } from '../../engine/play/tape.ts';
import type { Action } from '../../engine/scenario/scenario.ts';
import type { Request } from '../../table/hosting.ts';
import { intervene } from '../../table/intervention.ts';

/** The rule id shown for what the host says. */
const BY_THE_HOST = 'HOST';

export const notesIn = ({ log }: Game): string[] => log.flatMap(({ rule, text }) => (rule === BY_THE_HOST ? text : []));

/** Adds lines to the log, before those of the step in play. They are not on the tape, so an undo may cut them off. */
export function note(game: Game, texts: readonly string[]): void {
  if (texts.length === 0) return;
  const { checkpoint, log, prologue } = game;
  const lines = texts.map(
    (text) => ({ rule: BY_THE_HOST, text, kind: 'referee', entries: checkpoint.entries }) as const,
  );
  game.retell([...log.slice(0, prologue.length + checkpoint.lines), ...lines], checkpoint);
}

function nameOf(entry: TapeEntry): string {
  const action = 'choice' in entry && entry.choice === 'action' && (entry.answer as Action);
  return action ? `the ${action.do} action of ${action.unit}` : (identityOf(entry) ?? 'a ruling');
}

/** Does what was asked, and rolls nothing. `undo` goes back to the last thing that a person decided. */
export function grant(game: Game, request: Request, undo: () => void): void {
  if (request.do === 'undo') undo();
  else if (request.do === 'type-dice') game.roll(request.thrown);
  else intervene(game, request);
}

/** Tries a request and takes it back. Gives the words that follow "asks to", or throws if it could not be granted. */
export function rehearse(game: Game, request: Request, undo: () => void): string {
  const tape = [...game.tape];
  const rehearsed = new Error('Rehearsed');
  let after = tape;
  try {
    game.together(() => {
      grant(game, request, undo);
      after = [...game.tape];
      throw rehearsed;
    });
  } catch (error) {
    if (error !== rehearsed) throw error;
  }
  const entry = (index: number, on = tape) => nameOf(on[index]!);
  const why = 'reason' in request && request.reason ? ` (${request.reason})` : '';
  switch (request.do) {
    case 'undo':
      if (after.length >= tape.length) throw new InputError('there is nothing to undo');
      return `undo ${entry(after.length)}, and all that followed`;
    case 'type-dice':
      return `use real dice for ${entry(tape.length, after)}: ${describeThrown(request.thrown)}`;
    case 'correct':
      return `correct ${entry(request.index)} to ${describeThrown(request.thrown)}`;
    case 'rule': {
      const { modify, index = tape.length } = request;
      return `rule ${signed(modify)} on ${index < tape.length ? entry(index) : 'the next roll'}${why}`;
    }
    case 'amend': {
      const changes = Object.entries(request.state).map(([key, value]) => `${key} ${JSON.stringify(value)}`);
      return `give ${request.unit} ${changes.join(', ')}${why}`;
    }
  }
}
