import type { WebSocket } from 'ws';
import { InputError } from '../../engine/errors.ts';
import { type FromHost, type Greeting, HEARTBEAT_MS, HOST_LIMITS, TURNED_AWAY } from '../../table/hosting.ts';
import { parseMessage, readMessage } from './messages.ts';
import { refusedFor } from './refusals.ts';
import type { Device, Room } from './room.ts';

const TRY_AGAIN_LATER = 1013;
/** A device that has this much still to read is dropped. It catches up when it connects again. */
const MOST_UNREAD = 4 * HOST_LIMITS.gameBytes;

export interface Door {
  /** Which build of the app this host serves. */
  readonly build: string;
  roomFor(greeting: Greeting): Room;
  /** Tells the host's owner. */
  warn(text: string): void;
}

/** One device's socket. Its first message greets the host, and the rest are moves. */
export class Connection implements Device {
  readonly #socket: WebSocket;
  readonly #door: Door;
  #room: Room | undefined;
  #last = Promise.resolve();
  /** How many messages have come since the last heartbeat, and how many are yet to be answered. */
  #recent = 0;
  #unanswered = 0;
  #alive = true;

  constructor(socket: WebSocket, door: Door) {
    [this.#socket, this.#door] = [socket, door];
    socket.on('message', (data) => this.#hear((data as Buffer).toString()));
    socket.on('pong', () => (this.#alive ||= this.#room !== undefined));
    socket.on('close', () => void this.#last.then(() => this.#room?.leave(this)));
    // The library has closed it, with a code that says why.
    socket.on('error', () => {});
  }

  send(message: FromHost | string): void {
    if (this.#socket.bufferedAmount > MOST_UNREAD) this.drop();
    else this.#socket.send(typeof message === 'string' ? message : JSON.stringify(message));
  }

  turnAway(reason: string, code = TURNED_AWAY): void {
    this.send({ type: 'refused', reason });
    this.#socket.resume();
    this.#socket.close(code);
  }

  /** Whether it has not got in, and is not waiting to. */
  get isStranger(): boolean {
    return !this.#room && this.#unanswered === 0;
  }

  drop(): void {
    this.#socket.terminate();
  }

  /** Drops a device that has been silent since the last beat, or has never got in. */
  beat(): void {
    if (!this.#alive && this.#unanswered === 0) return this.drop();
    [this.#alive, this.#recent] = [false, 0];
    this.#socket.ping();
  }

  #hear(json: string): void {
    const socket = this.#socket;
    if (socket.readyState !== socket.OPEN) return;
    if (++this.#recent > HOST_LIMITS.messages) {
      const limit = `${HOST_LIMITS.messages} messages in ${HEARTBEAT_MS / 1000} seconds`;
      return this.turnAway(`this device is sending too fast; the limit is ${limit}`, TRY_AGAIN_LATER);
    }
    // What is sent meanwhile waits in the network, and not in our memory.
    socket.pause();
    this.#unanswered++;
    this.#last = this.#last.then(async () => {
      if (this.#room || socket.readyState === socket.OPEN) await this.#answer(json);
      this.#alive = true;
      if (--this.#unanswered === 0) socket.resume();
    });
  }

  async #answer(json: string): Promise<void> {
    let id: unknown;
    try {
      const raw = parseMessage(json);
      ({ id } = raw);
      // Before it is read, as another build may have other keys.
      if (!this.#room && raw['build'] !== this.#door.build)
        throw new InputError('this page is of another build of Affray than its host; reload it');
      const message = readMessage(raw);
      if (message.type === 'move' && this.#room) return await this.#room.play(this, message);
      if (message.type === 'move' || this.#room) throw new InputError('a connection begins with one "host" or "join"');
      const room = this.#door.roomFor(message);
      await room.enter(this, message);
      this.#room = room;
    } catch (error) {
      const { fault, ...refused } = refusedFor(error);
      if (fault) this.#door.warn(`A hosted game failed: ${fault}`);
      if (this.#room) this.send({ type: 'refused', id: typeof id === 'string' ? id : undefined, ...refused });
      else this.turnAway(refused.reason);
    }
  }
}
