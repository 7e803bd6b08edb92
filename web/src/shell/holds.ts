import { useEffect } from 'react';
import { Signal } from './signal.ts';

/** Something that a reload would cut short. */
interface Hold {
  /** The database is at work. */
  readonly storing?: true;
  /** Why something is not saved, if leaving would lose it. */
  readonly unsaved?: string | undefined;
}

const holds = new Signal<readonly Hold[]>([]);

/** Gives the function that lets go. */
export function hold(held: Hold): () => void {
  holds.set([...holds.value, held]);
  return () => holds.set(holds.value.filter((each) => each !== held));
}

export const useUnsaved = (unsaved: string | undefined): void =>
  useEffect(() => (unsaved === undefined ? undefined : hold({ unsaved })), [unsaved]);

export const whyUnsaved = (): string | undefined => holds.value.findLast(({ unsaved }) => unsaved)?.unsaved;

addEventListener('beforeunload', (event) => whyUnsaved() && event.preventDefault());

/** Waits until no such hold is left. It looks a moment late, as one hold often follows on another. */
export function released(which: (held: Hold) => unknown = () => true): Promise<void> {
  return new Promise((resolve) => {
    const look = () => setTimeout(() => holds.value.some(which) || resolve(stop()));
    const stop = holds.subscribe(look);
    look();
  });
}

export const reloadWhenSafe = (): void => void released().then(() => location.reload());
