// What a host and the devices round it say to each other. Each message is one JSON value on a WebSocket.
import type { Thrown } from '../engine/play/tape.ts';
import type { Intervention } from './intervention.ts';
import type { Seating } from './table-game.ts';

export const HOST_LIMITS = {
  messageBytes: 2_000_000,
  /** From one connection, between two heartbeats. */
  messages: 200,
  gameBytes: 5_000_000,
  games: 1000,
  connections: 2000,
  /** For one game. */
  watchers: 50,
  devicesToASeat: 4,
  /** The longest that the rules may take over one move. */
  moveSeconds: 30,
} as const;

export const HEARTBEAT_MS = 10_000;

/** The code with which a host closes a connection that is not worth trying again. */
export const TURNED_AWAY = 4000;

export interface Preferences {
  /** Whether this side's rolls wait for its player. */
  readonly byHand: boolean;
  /** Under a choice's name: true to be asked a routine one, false to leave any to its policy. */
  readonly asks: Readonly<Record<string, boolean>>;
}

export interface Seat extends Preferences {
  readonly side: string;
  /** Whether its player has accepted the armies, and a fight's attack. The game begins once all have. */
  readonly ready: boolean;
}

/** What needs the consent of every other seat. */
export type Request = Intervention | { readonly do: 'undo' } | { readonly do: 'type-dice'; readonly thrown: Thrown };

/** What a player changes of their own as they get ready. */
export interface Brought {
  readonly units?: readonly unknown[] | undefined;
  /** For each fight, the keys that they set. A `null` leaves one out. */
  readonly choices?: readonly Readonly<Record<string, unknown>>[] | undefined;
}

export type Move =
  | Request
  | { readonly do: 'answer'; readonly answer?: unknown }
  | { readonly do: 'roll' | 'roll-on' }
  | ({ readonly do: 'prefer' } & Preferences)
  | ({ readonly do: 'ready' } & Brought)
  | { readonly do: 'agree' | 'decline' };

export interface Proposal {
  readonly side: string;
  readonly request: Request;
  /** The words that follow "asks to". */
  readonly text: string;
  readonly agreed: readonly string[];
}

/** All that everyone at a game may know. It holds no die that is yet to be rolled. */
export interface HostedGame {
  /** Goes up by one with each move. */
  readonly revision: number;
  /** What `saveGame` wrote. */
  readonly save: string;
  readonly seats: readonly Seat[];
  readonly proposal?: Proposal | undefined;
  /** What came of a request, if the last move settled one. */
  readonly said?: string | undefined;
}

/** `key` is a device's own secret, which it makes up, and which then holds its seat. */
export type Greeting = { readonly build: string; readonly key: string } & (
  | { readonly type: 'host'; readonly save: string; readonly side: string; readonly code?: string | undefined }
  | { readonly type: 'join'; readonly game: string; readonly invitation?: string | undefined }
);

/** A move answers one revision, and is sent again under the same `id` until the host replies. */
export interface MoveMessage {
  readonly type: 'move';
  readonly id: string;
  readonly revision: number;
  readonly move: Move;
}

export type ToHost = Greeting | MoveMessage;

export interface Presence {
  /** The sides that are connected, and how many watchers are. */
  readonly sides: readonly string[];
  readonly watchers: number;
  /** For a seat alone: those to the seats that are still free, and last the one to watch, which has no side. */
  readonly invitations: readonly { readonly side?: string; readonly token: string }[];
}

export type FromHost =
  | { readonly type: 'welcome'; readonly game: string; readonly side?: string | undefined }
  | ({ readonly type: 'game' } & HostedGame)
  | ({ readonly type: 'present' } & Presence)
  | { readonly type: 'made'; readonly id: string }
  | { readonly type: 'refused'; readonly id?: string | undefined; readonly reason: string; readonly rule?: string };

export const hasBegun = (seats: readonly Seat[]): boolean => seats.every(({ ready }) => ready);

export const seatingOf = (seats: readonly Seat[]): Seating => ({
  bots: {},
  strength: 1,
  // No die is rolled until the armies are settled.
  rollByHand: !hasBegun(seats) || seats.some(({ byHand }) => byHand),
  asks: Object.fromEntries(
    seats.flatMap(({ side, asks }) => Object.entries(asks).map(([name, asked]) => [`${side}:${name}`, asked])),
  ),
});
