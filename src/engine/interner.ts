import type { Budget } from '../dice/budget.ts';

const LIST = -1;
/** An object with more fields than this, all told, is dearer to walk again than to remember. */
const SMALL = 24;
/** For each field and each object that is kept, so that a budget bounds memory too. */
const MEMORY_WORK = 4;
const OBJECT_WORK = 40;

/** The `size` at which a long-lived interner, and what was remembered by it, is dropped. */
export const MOST_REMEMBERED = 2_000_000;

/** A run of keys that objects begin with. It remembers its latest follower and value, which mostly come again. */
class Slot {
  readonly id: number;
  value: unknown = this;
  code = 0;
  latest: Slot = this;
  latestKey: string | undefined = undefined;
  followers: Map<string, Slot> | undefined = undefined;

  constructor(id: number) {
    this.id = id;
  }
}

/**
 * Gives equal values one number, so that rules need not pack their state into keys. Plain objects and arrays are
 * compared by content; class instances and functions are compared by identity, unless they
 * give their `contents`.
 */
export class Interner {
  /** How many fields have been read, as a measure of work and of memory. */
  size = 0;
  readonly #ids = new Map<unknown, number>();
  readonly #root = new Slot(0);
  #slots = 1;
  #count = 0;
  // Contents lie end to end in the pool, each as: hash, length, number, then its fields.
  #pool = new Int32Array(1024);
  #used = 1;
  #table = new Int32Array(512);
  #entries = 0;
  #fields = new Int32Array(64);
  #top = 0;
  readonly #budget: Budget | undefined;

  constructor(budget?: Budget) {
    this.#budget = budget;
  }

  /** The value itself is not remembered, as it is usually made just to be looked up. */
  idOf(value: unknown): number {
    return isPlain(value) ? this.#byContent(value) : this.#byIdentity(value);
  }

  #byIdentity(value: unknown): number {
    let id = this.#ids.get(value);
    if (id !== undefined) return id;
    if (isPlain(value)) {
      const count = this.#count;
      const { size } = this;
      id = this.#byContent(value);
      // A small copy of what is known already is seldom seen again, and would only be kept from the garbage collector.
      if (id < count && this.size - size <= SMALL) return id;
    } else {
      const contents = (value as { contents?: object } | null | undefined)?.contents;
      id = contents ? this.#byContent(contents) : this.#count++;
    }
    this.#budget?.spend(OBJECT_WORK);
    this.#ids.set(value, id);
    return id;
  }

  /** Small whole numbers stand for themselves, as even codes. */
  #codeOf(item: unknown): number {
    return typeof item === 'number' && (item << 2) >> 2 === item ? item << 1 : (this.#byIdentity(item) << 1) | 1;
  }

  #push(code: number): void {
    if (this.#top === this.#fields.length) this.#fields = doubled(this.#fields, this.#top);
    this.#fields[this.#top++] = code;
  }

  #follower(slot: Slot, key: string): Slot {
    let next = (slot.followers ??= new Map<string, Slot>()).get(key);
    if (!next) slot.followers.set(key, (next = new Slot(this.#slots++)));
    slot.latestKey = key;
    return (slot.latest = next);
  }

  #byContent(value: object): number {
    const start = this.#top;
    if (Array.isArray(value)) {
      // Indexing lists of every kind here would make V8 box the numbers in all points, and geometry twice as slow.
      for (let index = 0; index < value.length; index++) this.#push(this.#codeOf(value.at(index)));
      this.#push(LIST);
    } else {
      let slot = this.#root;
      for (const key in value) {
        slot = slot.latestKey === key ? slot.latest : this.#follower(slot, key);
        const item = (value as Record<string, unknown>)[key];
        if (typeof item === 'number') this.#push(this.#codeOf(item));
        else {
          if (item !== slot.value) {
            slot.code = this.#codeOf(item);
            slot.value = item;
          }
          this.#push(slot.code);
        }
      }
      this.#push(slot.id);
    }
    const length = this.#top - start;
    this.#top = start;
    this.size += length;
    this.#budget?.spend(3 + length);
    return this.#find(start, length);
  }

  #find(start: number, length: number): number {
    const fields = this.#fields;
    let hash = length;
    for (let i = start; i < start + length; i++) {
      hash = Math.imul(hash ^ fields[i]!, 0x9e37_79b1);
      hash ^= hash >>> 15;
    }
    const table = this.#table;
    const pool = this.#pool;
    let place = hash & (table.length - 1);
    for (let entry; (entry = table[place]!) !== 0; place = (place + 1) & (table.length - 1)) {
      if (pool[entry] !== hash || pool[entry + 1] !== length) continue;
      let same = 0;
      while (same < length && pool[entry + 3 + same] === fields[start + same]) same++;
      if (same === length) return pool[entry + 2]!;
    }
    return this.#keep(place, hash, start, length);
  }

  #keep(place: number, hash: number, start: number, length: number): number {
    this.#budget?.spend(MEMORY_WORK * (3 + length));
    const entry = this.#used;
    this.#used += 3 + length;
    if (this.#used > this.#pool.length) this.#pool = doubled(this.#pool, this.#used);
    const pool = this.#pool;
    pool[entry] = hash;
    pool[entry + 1] = length;
    pool[entry + 2] = this.#count;
    for (let i = 0; i < length; i++) pool[entry + 3 + i] = this.#fields[start + i]!;
    this.#table[place] = entry;
    if (++this.#entries * 2 > this.#table.length) this.#spreadOut();
    return this.#count++;
  }

  #spreadOut(): void {
    const table = (this.#table = new Int32Array(this.#table.length * 4));
    for (let entry = 1; entry < this.#used - 1; entry += 3 + this.#pool[entry + 1]!) {
      let place = this.#pool[entry]! & (table.length - 1);
      while (table[place] !== 0) place = (place + 1) & (table.length - 1);
      table[place] = entry;
    }
  }
}

function doubled(numbers: Int32Array, least: number): Int32Array<ArrayBuffer> {
  const longer = new Int32Array(least * 2);
  longer.set(numbers);
  return longer;
}

function isPlain(value: unknown): value is object {
  return (
    typeof value === 'object' &&
    value !== null &&
    (Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype)
  );
}

/** Remembers one value for each function and input. */
export class Memo<Value> {
  readonly #interner: Interner;
  readonly #values = new Map<unknown, Map<number, Value>>();

  constructor(interner: Interner) {
    this.#interner = interner;
  }

  get(work: unknown, input: unknown, make: () => Value): Value {
    let values = this.#values.get(work);
    if (!values) this.#values.set(work, (values = new Map()));
    const id = this.#interner.idOf(input);
    let value = values.get(id);
    if (value === undefined && !values.has(id)) values.set(id, (value = make()));
    return value as Value;
  }
}
