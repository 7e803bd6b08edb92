import type { Game, Revision } from '../engine/play/game.ts';
import type { LogLine } from '../engine/play/tape-reader.ts';
import { plural } from '../engine/wording.ts';
import { gameOf } from '../odds/games.ts';

/** A log in the steps that people read it by: each roll, with the referee's word on it and what came of it. */
export function passagesOf(log: readonly LogLine[]): LogLine[][] {
  const passages: LogLine[][] = [];
  for (const line of log) {
    const last = passages.at(-1);
    if (last && (line.kind === 'note' || last.every(({ kind }) => kind === 'referee'))) last.push(line);
    else passages.push([line]);
  }
  return passages;
}

/** A copy of a game, as it stood before this place on its tape. */
export function gameBefore({ setting, mode, seed, ask, tape }: Game, index: number): Game {
  return gameOf(setting, { mode, seed, ask, tape: tape.slice(0, index) });
}

/** A game as it stood once so many passages had been told. */
export function gameAfter(game: Game, passages: number): Game {
  const next = passagesOf(game.log)[passages]?.[0];
  return next ? gameBefore(game, Math.max(0, next.entries - 1)) : game;
}

/** What a correction did to the rolls after it, if there were any. */
export function describeRevision({ kept, unused }: Revision): string | undefined {
  const them = unused === 1 ? 'it' : 'them';
  const aside = `Set aside ${plural(unused, kept > 0 ? 'other' : 'later roll')}, unless the rules ask for ${them} again.`;
  return (
    [kept > 0 && `Kept ${plural(kept, 'later roll')}.`, unused > 0 && aside].filter(Boolean).join(' ') || undefined
  );
}

/** A unit's marks in a few words: "suppression 2, activated". */
export function marksOf(state: Readonly<Record<string, unknown>>): string[] {
  return Object.entries(state).flatMap(([key, value]) => {
    if (value === true || (Array.isArray(value) && value.length > 0)) return [key.replaceAll('-', ' ')];
    return typeof value === 'number' && value !== 0 ? [`${key.replaceAll('-', ' ')} ${value}`] : [];
  });
}
