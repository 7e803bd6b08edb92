import ReconnectingWebSocket from 'partysocket/ws';
import {
  type FromHost,
  type Greeting,
  HEARTBEAT_MS,
  HOST_LIMITS,
  type HostedGame,
  type Move,
  type MoveMessage,
  type Presence,
  Refusal,
  tooLarge,
  TURNED_AWAY,
} from '#ui';
import { sentence } from '../controls/Notice.tsx';
import { toast } from '../controls/toast.tsx';
import { Signal } from '../shell/signal.ts';
import { recall, remember } from '../store/remembered.ts';

export const newToken = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');

/** The name of the app's first script changes with any of its code. */
export const BUILD = document.querySelector('script[src]')?.getAttribute('src') ?? '';

/** What a device has heard from its host. */
export interface Heard {
  readonly id?: string;
  /** None, for a watcher. */
  readonly side?: string | undefined;
  readonly game?: HostedGame;
  /** Nothing, while the host cannot be reached. */
  readonly presence?: Presence | undefined;
  /** Whether a move is yet to be answered. */
  readonly sending?: boolean;
  /** Why the host will not have this device. */
  readonly turnedAway?: string;
}

function written(message: Greeting | MoveMessage): string {
  const json = JSON.stringify(message);
  if (new Blob([json]).size > HOST_LIMITS.messageBytes)
    throw tooLarge(undefined, HOST_LIMITS.messageBytes, 'for a host, this is');
  return json;
}

/** A device's line to its host. It connects again by itself, and repeats a move until the host has answered it. */
export class Connection {
  readonly heard = new Signal<Heard>({});
  readonly #socket: ReconnectingWebSocket;
  readonly #closing = new AbortController();
  /** Where the move that is unanswered is kept, for a reload to find. */
  readonly #outbox: `move:${string}`;
  #unanswered: string | undefined;
  /** Nobody waits for a move from before a reload. */
  #settle = (error?: Error): void => {
    if (error) toast(`Your last move was not made. ${error.message}`);
  };
  #silence: ReturnType<typeof setTimeout> | undefined;
  #lastRefusal = '';

  constructor(greeting: Greeting) {
    const [hello, { signal }] = [written(greeting), this.#closing];
    this.#outbox = `move:${greeting.key}`;
    this.#unanswered = recall(this.#outbox);
    this.#socket = new ReconnectingWebSocket(new URL('host', location.href).href.replace(/^http/, 'ws'), [], {
      minReconnectionDelay: 300,
      maxReconnectionDelay: 3000,
      maxEnqueuedMessages: 0,
      shouldReconnectOnClose: ({ code }) => code !== TURNED_AWAY,
    });
    this.#socket.onopen = () => {
      this.#socket.send(hello);
      if (this.#unanswered) this.#socket.send(this.#unanswered);
      this.#expectMore();
    };
    this.#socket.onmessage = ({ data }: MessageEvent<string>) => this.#hear(JSON.parse(data) as FromHost);
    this.#socket.onclose = ({ code }) => {
      clearTimeout(this.#silence);
      this.#tell({ presence: undefined, ...(code === TURNED_AWAY && { turnedAway: this.#lastRefusal }) });
    };
    // A phone that has slept, or changed networks, may hold a connection that is long dead.
    const wake = () => document.hidden || this.heard.value.turnedAway || this.#socket.reconnect();
    document.addEventListener('visibilitychange', wake, { signal });
    addEventListener('online', wake, { signal });
    this.#tell({});
  }

  #tell(news: Heard): void {
    this.heard.set({ ...this.heard.value, ...news, sending: Boolean(this.#unanswered) });
  }

  #expectMore(): void {
    clearTimeout(this.#silence);
    this.#silence = setTimeout(() => this.#socket.reconnect(), 2.5 * HEARTBEAT_MS);
  }

  #hear(message: FromHost): void {
    this.#expectMore();
    if (message.type === 'welcome') return this.#tell({ id: message.game, side: message.side });
    if (message.type === 'game') return this.#tell({ game: message });
    if (message.type === 'present') return this.#tell({ presence: message });
    if (message.type === 'refused') this.#lastRefusal = sentence(message.reason);
    if (!this.#unanswered || message.id !== (JSON.parse(this.#unanswered) as MoveMessage).id) return;
    this.#keep(undefined);
    if (message.type === 'made') this.#settle();
    else this.#settle(message.rule ? new Refusal(message.rule, message.reason) : new Error(this.#lastRefusal));
  }

  #keep(move: string | undefined): void {
    this.#unanswered = move;
    remember(this.#outbox, move ?? '');
    this.#tell({});
  }

  /** Makes a move in answer to the game as it was shown. Rejects if the host refuses it. */
  async send(move: Move, { revision }: HostedGame): Promise<void> {
    if (this.#unanswered) throw new Error('Your last move is still on its way to the host.');
    const json = written({ type: 'move', id: newToken(), revision, move });
    this.#keep(json);
    this.#socket.send(json);
    await new Promise<void>((resolve, reject) => (this.#settle = (error) => (error ? reject(error) : resolve())));
  }

  close(): void {
    this.#closing.abort();
    clearTimeout(this.#silence);
    this.#socket.close();
  }
}
