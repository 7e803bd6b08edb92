// Where each screen was left, in local storage. A browser may forbid it, and then that is simply not remembered.
import { toast } from '../controls/toast.tsx';
import { askToPersist, FULL, isFull } from './room.ts';

/**
 * A released key keeps its meaning. A value of a new form takes a new key, and its reader falls back on the old one:
 * `recall('new') ?? converted(recall('old'))`. Links carry their own version, and are migrated as they are opened.
 */
export type Key =
  /** `light`, `dark`, or nothing to follow the device. */
  | 'theme'
  /** The id of the game last used. */
  | 'game'
  /** A link to the question last asked of a game. */
  | `question:${string}`
  /** A link to the fight that is being refereed, or nothing. */
  | 'fight'
  /** A link to the fight that the Referee last showed; nothing, once another question is asked. */
  | 'fight-shown'
  /** What the lab was last asked about a game, as the parameters of its address and its `tab`. */
  | `lab:${string}`
  /** The code that lets this device begin games at the host that serves it. */
  | 'host-code'
  /** Under a seat's key: the move that its host has yet to answer, or nothing. */
  | `move:${string}`;

export const isSecret = (key: string): boolean => key === 'host-code' || key.startsWith('move:');

const PREFIX = 'affray:1:';

export function recall(key: Key): string | undefined {
  try {
    return localStorage.getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

let warned = false;

export function remember(key: Key, value: string): void {
  if (value === (recall(key) ?? '')) return;
  try {
    localStorage.setItem(PREFIX + key, value);
    askToPersist();
  } catch (error) {
    if (isFull(error) && !warned) toast(`Not saved. ${FULL}`);
    warned = true;
  }
}

export function recallAll(): Record<string, string> {
  const ours = Object.entries<string>(localStorage).filter(([key, value]) => key.startsWith(PREFIX) && value);
  return Object.fromEntries(ours.map(([key, value]) => [key.slice(PREFIX.length), value]));
}
