import { useEffect, useRef, useState } from 'react';
import type { Intervention, Seating } from '#ui';
import { toast } from '../../controls/toast.tsx';
import { put, saving } from '../../store/database.ts';
import type { Result } from '../../work/thread.ts';
import { PEOPLE, type TableRecord } from '../records.ts';
import type { jobs } from '../sitting.thread.ts';
import { referee } from '../threads.ts';
import { progressOf } from '../words.ts';

export type Opened = Result<typeof jobs.open>;
type Update = Opened['update'];
type Move = 'answer' | 'roll' | 'rollOn' | 'proceed' | 'undo';

export interface Table extends Omit<Opened, 'update'> {
  readonly update: Update;
  /** Goes up with each update. */
  readonly version: number;
  /** The move that led to it. */
  readonly cause: Move | 'seat' | 'intervene' | undefined;
  readonly seating: Seating;
  readonly busy: boolean;
  /** Why the last move came to nothing. */
  readonly trouble: unknown;
  /** Says whether the move was made. */
  readonly send: <Name extends Move>(name: Name, ...args: Parameters<(typeof jobs)[Name]>) => Promise<boolean>;
  readonly seat: (seating: Seating) => void;
  /** Rejects if the change is refused. */
  readonly intervene: (act: Intervention) => Promise<void>;
}

/** An open game, which is stored again after every move and before that move is shown. */
export function useSitting(record: TableRecord, opened: Opened): Table {
  const [state, setState] = useState({ update: opened.update, version: 0, cause: undefined as Table['cause'] });
  const [seating, setSeating] = useState(record.extra.seating ?? PEOPLE);
  const [{ busy, trouble }, setStatus] = useState({ busy: false, trouble: undefined as unknown });
  const live = useRef({ seating, waiting: 0 });
  const store = (update: Update) => {
    const extra = { ...record.extra, seating: live.current.seating, progress: progressOf(opened.layout, update) };
    const write = put('games', { ...record, save: update.save, extra });
    saving(write);
    return write.catch(() => undefined);
  };
  useEffect(() => void store(opened.update), []);
  const run = async (cause: Table['cause'], job: Promise<Update>) => {
    live.current.waiting++;
    setStatus({ busy: true, trouble: undefined });
    let failure: unknown;
    try {
      const update = await job;
      await store(update);
      setState(({ version }) => ({ update, version: version + 1, cause }));
    } catch (error) {
      failure = error;
    }
    setStatus({ busy: --live.current.waiting > 0, trouble: failure });
    return failure === undefined;
  };
  return {
    ...opened,
    ...state,
    seating,
    busy,
    trouble,
    // A second click must not answer the next question too.
    send: async (name, ...args) =>
      live.current.waiting === 0 && run(name, referee.run(name, ...args) as Promise<Update>),
    async intervene(act) {
      const { said, update } = await referee.run('intervene', act);
      await run('intervene', Promise.resolve(update));
      if (said) toast(said);
    },
    seat(changed) {
      setSeating((live.current.seating = changed));
      void run('seat', referee.run('seat', changed));
    },
  };
}
