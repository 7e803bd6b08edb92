import { gameNamed } from 'affray';
import { useEffect, useRef, useState } from 'react';
import { inPlainWords, type Intervention, type Seating } from '#ui';
import { toast } from '../../controls/toast.tsx';
import type { Result } from '../../work/thread.ts';
import { PEOPLE, type SaveTable, type TableRecord } from '../records.ts';
import type { jobs } from '../table-game.thread.ts';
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
  readonly cause: Move | 'seat' | 'intervene' | 'another-tab' | undefined;
  /**
   * The bot waits for a word after a correction, which can be undone only until play goes on; and after another tab's
   * move, as the bot is playing there.
   */
  readonly botWaits: boolean;
  readonly seating: Seating;
  /** Nobody has said who plays it, nor played on. */
  readonly isUnseated: boolean;
  readonly isLesson: boolean;
  readonly busy: boolean;
  /** Why the last move came to nothing. */
  readonly trouble: unknown;
  /** Says whether the move was made. */
  readonly send: <Name extends Move>(name: Name, ...args: Parameters<(typeof jobs)[Name]>) => Promise<boolean>;
  /** It has no seat in a hosted game. */
  readonly isWatching?: boolean;
  readonly seat: (seating: Seating) => void;
  /** Rejects if the change is refused. */
  readonly intervene: (act: Intervention) => Promise<void>;
}

/** An open game, which is stored again after every move and before that move is shown. */
export function useTableGame(record: TableRecord, opened: Opened, save: SaveTable): Table {
  const seated = record.extra.seating ?? PEOPLE;
  const [state, setState] = useState({ opened, update: opened.update, version: 0, cause: undefined as Table['cause'] });
  const [seating, setSeating] = useState(seated);
  const [{ busy, trouble }, setStatus] = useState({ busy: false, trouble: undefined as unknown });
  const live = useRef({ seating, waiting: 0 });
  if (state.opened !== opened) {
    setState({ opened, update: opened.update, version: state.version + 1, cause: 'another-tab' });
    setSeating((live.current.seating = seated));
  }
  /** Says whether the move stands, which it does unless another tab has moved first. */
  const store = (update: Update, unseated?: true) => {
    const extra = {
      ...record.extra,
      seating: live.current.seating,
      unseated,
      progress: progressOf(opened.layout, update),
    };
    return save({ ...record, save: update.save, extra }).then(
      () => true,
      () => false,
    );
  };
  useEffect(() => {
    if (record.extra.progress === undefined || record.save !== opened.update.save)
      void store(opened.update, record.extra.unseated);
  }, []);
  const run = async (cause: Table['cause'], job: Promise<Update>) => {
    live.current.waiting++;
    setStatus({ busy: true, trouble: undefined });
    let [failure, stands]: [unknown, boolean] = [undefined, false];
    try {
      const update = await job;
      stands = await store(update);
      if (stands) setState(({ version }) => ({ opened, update, version: version + 1, cause }));
      else if (cause !== 'proceed') toast('This game has been changed in another tab, so that move was not made.');
    } catch (error) {
      failure = inPlainWords(error, opened.scenario, gameNamed(opened.layout.game));
    }
    setStatus({ busy: --live.current.waiting > 0, trouble: failure });
    return stands;
  };
  return {
    ...opened,
    ...state,
    botWaits: state.cause === 'intervene' || state.cause === 'another-tab',
    seating,
    isUnseated: record.extra.unseated === true && state.version === 0 && state.update.prompt.kind !== 'over',
    isLesson: record.extra.lesson === true,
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
