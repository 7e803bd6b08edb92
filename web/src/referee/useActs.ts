import { useEffect, useRef, useState } from 'react';
import { toast } from '../controls/toast.tsx';
import { hrefOf, navigate, navigateAfter, route, setParams } from '../shell/route.ts';
import { offerUndo, saving } from '../store/database.ts';
import { keepFight, playOn, putDown, replaceLink } from './fights.ts';
import type { Act } from './referee.thread.ts';
import { referee } from './threads.ts';

/** What can be done to the fight in this link. Each act puts the link that follows into the address. */
export function useActs(link: string) {
  const [refused, setRefused] = useState<{ link: string; error: unknown }>();
  const refuse = (error: unknown) => setRefused({ link, error });
  // A second tap before the next roll shows would otherwise replace the first, unseen.
  const acting = useRef(false);
  useEffect(() => void (acting.current = false), [link]);
  const attempt = async (act: Act) => {
    if (acting.current) return;
    acting.current = true;
    try {
      const { link: next, said } = await referee.run('act', link, act);
      if (said) toast(said);
      const stored = playOn(link, next);
      saving(stored);
      await Promise.allSettled([stored]);
      replaceLink(link, next);
    } finally {
      if (route.value.params.get('q') === link) acting.current = false;
    }
  };
  const read = async (file: File) => {
    const q = await referee.run('read', file);
    saving(keepFight(q));
    return hrefOf('referee', [], { q });
  };
  const restart = (question: string) => {
    saving(keepFight(link));
    putDown(link);
    setParams({ q: question });
    offerUndo('Kept under “Earlier fights”.', async () => navigate(hrefOf('referee', [], { q: link })));
  };
  return {
    /** Rejects if the act is refused, where `perform` leaves the reason in `refusal`. */
    attempt,
    perform: (act: Act) => void attempt(act).catch(refuse),
    open: ([file]: File[]) => void navigateAfter(read(file!)).catch(refuse),
    restart,
    refusal: refused?.link === link ? refused.error : undefined,
  };
}
