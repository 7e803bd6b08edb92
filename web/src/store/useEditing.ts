import { useEffect, useMemo } from 'react';
import { messageOf } from '../controls/Notice.tsx';
import { useUnsaved } from '../shell/holds.ts';
import { Signal, useSignal } from '../shell/signal.ts';
import { changes, get, put, Stale } from './database.ts';
import type { Records, Store, Stored } from './records.ts';

/** A record as it was read, for a screen to work on. */
export interface Opened<Name extends Store> {
  readonly record: Stored<Name> | undefined;
  /** Rejects with `Stale` if another tab has written since. Any other failure leaves the work `unsaved`. */
  readonly save: (record: Records[Name]) => Promise<void>;
}

interface Editing<Name extends Store> {
  /** Replaced whenever another tab changes the record, but not by its own saves. */
  readonly opened?: Opened<Name> | undefined;
  readonly error?: unknown;
  /** Why the screen is ahead of what is stored, if it is. */
  readonly unsaved?: string | undefined;
}

class Editor<Name extends Store> {
  readonly state = new Signal<Editing<Name>>({});
  readonly #store: Name;
  readonly #id: string;
  #revision: string | undefined;
  /** What a failed write would have stored. */
  #owed: Records[Name] | undefined;
  #last: Promise<unknown> = Promise.resolve();

  constructor(store: Name, id: string) {
    this.#store = store;
    this.#id = id;
  }

  /** Work that is not stored is never dropped for another tab's. It is tried again, as there may now be room. */
  catchUp(): void {
    const work = async () => {
      if (!this.#owed) return this.#read();
      if ((await get(this.#store, this.#id))?.revision === this.#revision) await this.#write(this.#owed);
    };
    this.#inTurn(work).catch((error: unknown) => {
      if (!this.state.value.opened) this.state.set({ error });
    });
  }

  #inTurn(work: () => Promise<void>): Promise<void> {
    return (this.#last = this.#last.then(work, work));
  }

  async #read(afresh = false): Promise<void> {
    const record = await get(this.#store, this.#id);
    if (!afresh && this.state.value.opened && record?.revision === this.#revision) return;
    this.#revision = record?.revision;
    const opened: Opened<Name> = { record, save: (next) => this.#inTurn(() => this.#write(next, opened)) };
    this.state.set({ opened });
  }

  async #write(record: Records[Name], from = this.state.value.opened): Promise<void> {
    const { opened } = this.state.value;
    try {
      if (from !== opened) throw new Stale();
      this.#revision = (await put(this.#store, { ...record, revision: this.#revision })).revision;
      this.#owed = undefined;
      this.state.set({ opened });
    } catch (error) {
      if (error instanceof Stale && !this.#owed) {
        await this.#read(true);
        throw error;
      }
      this.#owed = record;
      this.state.set({ opened, unsaved: messageOf(error) });
    }
  }
}

/** A record that a screen saves whole as it changes, and that follows other tabs. */
export function useEditing<Name extends Store>(store: Name, id: string): Editing<Name> {
  const editor = useMemo(() => new Editor(store, id), [store, id]);
  const seen = useSignal(changes);
  useEffect(() => editor.catchUp(), [editor, seen]);
  const editing = useSignal(editor.state);
  useUnsaved(editing.unsaved);
  return editing;
}
