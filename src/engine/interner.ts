import type { Budget } from '../dice/budget.ts';

// Numbers stand for themselves, so every other value is coded above any that a rule would hold.
const CODED = 1e15;
const LIST = -1;
/** For each field that is kept, so that a budget bounds memory too. */
const MEMORY_WORK = 6;

/** The `size` at which a long-lived interner, and what was remembered by it, is dropped. */
export const MOST_REMEMBERED = 2_000_000;

/** A run of keys that objects begin with. It remembers its latest follower and value, which mostly come again. */
class Slot {
  readonly key: string;
  readonly id: number;
  value: unknown = this;
  code = 0;
  latest: Slot = this;
  followers: Map<string, Slot> | undefined = undefined;

  constructor(key: string, id: number) {
    this.key = key;
    this.id = id;
  }
}

/**
 * Gives equal values one number, so that rules need not pack their state into keys. Plain objects and arrays are
 * compared by content, and are walked once; class instances and functions are compared by identity, unless they
 * give their `contents`.
 */
export class Interner {
  /** How many fields have been read, as a measure of work and of memory. */
  size = 0;
  readonly #codes = new Map<unknown, number>();
  readonly #root = new Slot('', 0);
  #slots = 1;
  #count = 0;
  // Contents lie end to end in the pool, each as: hash, length, number, then its fields.
  #pool = new Float64Array(2048);
  #used = 1;
  #table = new Int32Array(512);
  #entries = 0;
  #fields = new Float64Array(64);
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
    let id = this.#codes.get(value);
    if (id === undefined) this.#codes.set(value, (id = this.#newId(value)));
    return id;
  }

  #newId(value: unknown): number {
    if (isPlain(value)) return this.#byContent(value);
    const contents = (value as { contents?: object } | null | undefined)?.contents;
    return contents ? this.#byContent(contents) : this.#count++;
  }

  #push(code: number): void {
    if (this.#top === this.#fields.length) this.#fields = doubled(this.#fields, this.#top);
    this.#fields[this.#top++] = code;
  }

  #follower(slot: Slot, key: string): Slot {
    let next = (slot.followers ??= new Map<string, Slot>()).get(key);
    if (!next) slot.followers.set(key, (next = new Slot(key, this.#slots++)));
    return (slot.latest = next);
  }

  #byContent(value: object): number {
    const start = this.#top;
    if (Array.isArray(value)) {
      for (const item of value)
        this.#push(typeof item === 'number' && item < CODED ? item : CODED + this.#byIdentity(item));
      this.#push(LIST);
    } else {
      let slot = this.#root;
      for (const key in value) {
        slot = slot.latest.key === key && slot.latest !== slot ? slot.latest : this.#follower(slot, key);
        const item = (value as Record<string, unknown>)[key];
        if (typeof item === 'number' && item < CODED) this.#push(item);
        else {
          if (item !== slot.value) {
            slot.code = this.#byIdentity(item);
            slot.value = item;
          }
          this.#push(CODED + slot.code);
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
      const code = fields[i]!;
      hash = Math.imul(hash ^ (code >= CODED ? code - CODED : code * 4099), 0x9e37_79b1);
      hash ^= hash >>> 15;
    }
    const table = this.#table;
    const pool = this.#pool;
    let place = hash & (table.length - 1);
    for (let entry; (entry = table[place]!) !== 0; place = (place + 1) & (table.length - 1)) {
      if (pool[entry] !== hash || pool[entry + 1] !== length) continue;
      let same = 0;
      while (same < length && pool[entry + 3 + same] === fields[start + same]) same++;
      if (same === length) return pool[entry + 2]! | 0;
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

function doubled(numbers: Float64Array, least: number): Float64Array<ArrayBuffer> {
  const longer = new Float64Array(least * 2);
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
