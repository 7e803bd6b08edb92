// Numbers stand for themselves, so every other value is coded above any that a rule would hold.
const CODED = 1e15;
const LIST = -1;

/**
 * Gives equal values one number, so that rules need not pack their state into keys. Plain objects and arrays are
 * compared by content, and are walked once; class instances and functions are compared by identity.
 */
export class Interner {
  /** How many fields have been read, as a measure of work and of memory. */
  size = 0;
  readonly #codes = new Map<unknown, number>();
  #count = 0;
  // Contents lie end to end in the pool, each as: length, number, the entry before it in its bucket, then its fields.
  #pool = new Float64Array(1024);
  #used = 1;
  readonly #buckets = new Map<number, number>();
  readonly #fields: number[] = [];
  #top = 0;

  /** The value itself is not remembered, as it is usually made just to be looked up. */
  idOf(value: unknown): number {
    return isPlain(value) ? this.#byContent(value) : this.#byIdentity(value);
  }

  #byIdentity(value: unknown): number {
    let id = this.#codes.get(value);
    if (id === undefined) this.#codes.set(value, (id = isPlain(value) ? this.#byContent(value) : this.#count++));
    return id;
  }

  #push(value: unknown): void {
    const code = typeof value === 'number' && value < CODED ? value : CODED + this.#byIdentity(value);
    this.#fields[this.#top++] = code;
  }

  #byContent(value: object): number {
    const start = this.#top;
    if (Array.isArray(value)) {
      this.#push(LIST);
      for (const item of value) this.#push(item);
    } else {
      for (const key in value) {
        this.#push(key);
        this.#push((value as Record<string, unknown>)[key]);
      }
    }
    const length = this.#top - start;
    this.#top = start;
    this.size += length;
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
    hash &= 0x3fff_ffff;
    const newest = this.#buckets.get(hash) ?? 0;
    let pool = this.#pool;
    for (let entry = newest; entry > 0; entry = pool[entry + 2]!) {
      if (pool[entry] !== length) continue;
      let same = 0;
      while (same < length && pool[entry + 3 + same] === fields[start + same]) same++;
      if (same === length) return pool[entry + 1]!;
    }
    const entry = this.#used;
    this.#used += 3 + length;
    if (this.#used > pool.length) {
      pool = new Float64Array(this.#used * 2);
      pool.set(this.#pool);
      this.#pool = pool;
    }
    pool[entry] = length;
    pool[entry + 2] = newest;
    for (let i = 0; i < length; i++) pool[entry + 3 + i] = fields[start + i]!;
    this.#buckets.set(hash, entry);
    return (pool[entry + 1] = this.#count++);
  }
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
