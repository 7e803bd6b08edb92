import { randomBytes } from 'node:crypto';
import { InputError } from '../../engine/errors.ts';
import { type FromHost, type Greeting, HOST_LIMITS, type MoveMessage } from '../../table/hosting.ts';
import { digest } from '../fingerprint.ts';
import { type Holder, HOSTED_FORMAT, type Store, type Stored } from './store.ts';
import type { RefereeThreads } from './threads.ts';

export interface Device {
  send(message: FromHost | string): void;
  turnAway(reason: string): void;
}

const newToken = (bytes = 16) => randomBytes(bytes).toString('hex');

/** Digests are compared, so that the time taken tells nothing about a token. */
const isSame = (given: string | undefined, token: string | undefined) =>
  given !== undefined && token !== undefined && digest(given) === digest(token);

// The same words whether or not there is such a game.
const uninvited = () =>
  new InputError('this link opens no game here; an invitation to a seat works once, on one device');

/** One game, and the devices that are connected to it. It does one thing at a time. */
export class Room {
  readonly #id: string;
  readonly #store: Store;
  readonly #threads: RefereeThreads;
  readonly #onEmpty: () => void;
  /** Each one's side; none, for a watcher. */
  readonly #devices = new Map<Device, string | undefined>();
  #stored: Stored | undefined;
  #unlock: (() => void) | undefined;
  #last: Promise<unknown> = Promise.resolve();

  constructor(id: string, store: Store, threads: RefereeThreads, onEmpty: () => void) {
    [this.#id, this.#store, this.#threads, this.#onEmpty] = [id, store, threads, onEmpty];
  }

  #inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.#last.then(work);
    const last = done
      .catch(() => undefined)
      .then(() => {
        if (this.#last !== last || this.#devices.size > 0) return;
        this.#onEmpty();
        this.#unlock?.();
      })
      .catch(() => undefined);
    this.#last = last;
    return done;
  }

  async #keep(stored: Stored): Promise<void> {
    await this.#store.write(this.#id, stored);
    this.#stored = stored;
  }

  #holding(side: string, holder: (before: Holder) => Holder): Stored {
    const stored = this.#stored!;
    return { ...stored, holders: stored.holders.map((each) => (each.side === side ? holder(each) : each)) };
  }

  enter(device: Device, greeting: Greeting): Promise<void> {
    return this.#inTurn(async () => {
      if (!this.#stored) await this.#open(greeting);
      const side = await this.#admit(greeting);
      const alike = [...this.#devices].filter(([, each]) => each === side);
      if (side === undefined && alike.length >= HOST_LIMITS.watchers)
        throw new InputError(`this game has too many watchers; the limit is ${HOST_LIMITS.watchers}`);
      // The oldest is likeliest to be a connection that has died unnoticed.
      if (side !== undefined && alike.length >= HOST_LIMITS.devicesToASeat) {
        alike[0]![0].turnAway(
          `this seat is open elsewhere; the limit is ${HOST_LIMITS.devicesToASeat} tabs or devices`,
        );
        this.#devices.delete(alike[0]![0]);
      }
      this.#devices.set(device, side);
      device.send({ type: 'welcome', game: this.#id, side });
      device.send({ type: 'game', ...this.#stored!.game });
      this.tellPresence();
    });
  }

  async #open(greeting: Greeting): Promise<void> {
    const [id, store] = [this.#id, this.#store];
    if (!store.has(id) && greeting.type === 'join') throw uninvited();
    this.#unlock ??= store.lock(id);
    if (store.has(id) || greeting.type === 'join') return void (this.#stored = await store.read(id));
    await store.withRoom(async () => {
      const secret = newToken(32);
      const game = await this.#threads.run({ id, secret, side: greeting.side, save: greeting.save });
      const holders = game.seats.map(({ side }) =>
        side === greeting.side ? { side, key: digest(greeting.key) } : { side, invitation: newToken() },
      );
      await this.#keep({ affray: 'hosted-game', format: HOSTED_FORMAT, secret, watchers: newToken(), holders, game });
    });
  }

  /** The side that a device may play; none, if it may only watch. */
  async #admit(greeting: Greeting): Promise<string | undefined> {
    const { holders, watchers } = this.#stored!;
    const [key, invitation] = [digest(greeting.key), greeting.type === 'join' ? greeting.invitation : undefined];
    const held = holders.find((holder) => holder.key === key);
    if (held || isSame(invitation, watchers)) return held?.side;
    const { side } = holders.find((holder) => isSame(invitation, holder.invitation)) ?? {};
    if (side === undefined) throw uninvited();
    await this.#keep(this.#holding(side, () => ({ side, key })));
    return side;
  }

  leave(device: Device): Promise<void> {
    return this.#inTurn(async () => {
      if (this.#devices.delete(device)) this.tellPresence();
    });
  }

  /** Nobody hears of a move, or of its dice, until it is on the disk. */
  play(device: Device, { id, revision, move }: MoveMessage): Promise<void> {
    return this.#inTurn(async () => {
      const [side, { secret, holders, game }] = [this.#devices.get(device), this.#stored!];
      if (side === undefined) throw new InputError('only a player can do that');
      if (!holders.some((holder) => holder.side === side && holder.made === id)) {
        if (revision !== game.revision) throw new InputError('the game had moved on by the time that arrived');
        const next = await this.#threads.run({ id: this.#id, secret, side, game, move });
        await this.#keep({ ...this.#holding(side, (holder) => ({ ...holder, made: id })), game: next });
        const news = JSON.stringify({ type: 'game', ...next } satisfies FromHost);
        for (const each of this.#devices.keys()) each.send(news);
      }
      device.send({ type: 'made', id });
    });
  }

  tellPresence(): void {
    if (!this.#stored) return;
    const present = [...this.#devices.values()];
    const sides = present.filter((side) => side !== undefined);
    const { holders, watchers } = this.#stored;
    const free = holders.flatMap(({ side, invitation: token }) => (token ? { side, token } : []));
    for (const [device, side] of this.#devices) {
      const invitations = side === undefined ? [] : [...free, { token: watchers }];
      device.send({
        type: 'present',
        sides: [...new Set(sides)],
        watchers: present.length - sides.length,
        invitations,
      });
    }
  }
}
