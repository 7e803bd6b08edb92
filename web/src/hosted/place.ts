import type { Scenario } from 'affray';
import type { HostedGame, Move, Presence, Seat } from '#ui';
import type { Ticket } from './records.ts';

/** This device's place at a hosted game, as each of its screens sees it. */
export interface Place {
  readonly ticket: Ticket;
  readonly game: HostedGame;
  readonly scenario: Scenario;
  readonly title: string;
  /** None, for a watcher. */
  readonly seat: Seat | undefined;
  /** The sides that are played on other devices. */
  readonly elsewhere: readonly string[];
  /** Nothing, while the host cannot be reached. */
  readonly presence: Presence | undefined;
  readonly sending: boolean;
  /** Rejects if the host refuses it. */
  readonly send: (move: Move) => Promise<void>;
}
