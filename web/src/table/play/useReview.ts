import { proxy } from 'comlink';
import { useEffect, useState } from 'react';
import type { TableReview } from '#ui';
import { Thread } from '../../work/thread.ts';
import type { jobs } from '../review.thread.ts';
import url from '../review.thread.ts?thread';
import type { Table } from './useTableGame.ts';

const reviewer = new Thread<typeof jobs>(url);

interface Standing {
  readonly save: string;
  readonly share?: number;
  readonly found?: TableReview;
  readonly error?: unknown;
}

export type Reviewing = ReturnType<typeof useReview>;

/** The review of one side of a finished game, once it is asked for. Each side's is kept while the game stays as it is. */
export function useReview({ update: { save }, layout, seating }: Table) {
  const [asked, setAsked] = useState<{ save: string; side: string }>();
  const [standings, setStandings] = useState<ReadonlyMap<string, Standing>>(new Map());
  const side = asked?.save === save ? asked.side : undefined;
  const kept = side === undefined ? undefined : standings.get(side);
  const standing = kept?.save === save ? kept : undefined;
  useEffect(() => {
    if (side === undefined || standing?.found) return undefined;
    let wanted = true;
    const tell = (news: Omit<Standing, 'save'>) => {
      if (wanted) setStandings((before) => new Map(before).set(side, { ...news, save }));
    };
    tell({ share: 0 });
    void reviewer
      .run(
        'review',
        save,
        side,
        proxy((share) => tell({ share })),
      )
      .then(
        (found) => tell({ found }),
        (error: unknown) => tell({ error }),
      )
      // Progress that was on its way must not be shown after the end.
      .finally(() => (wanted = false));
    return () => {
      wanted = false;
      reviewer.cancel();
    };
  }, [save, side]);
  const own = layout.sides.find((each) => !Object.hasOwn(seating.bots, each) && !seating.elsewhere?.includes(each));
  return {
    ...standing,
    side,
    open: (chosen = own ?? layout.sides[0]!) => setAsked({ save, side: chosen }),
    close: () => setAsked(undefined),
  };
}
