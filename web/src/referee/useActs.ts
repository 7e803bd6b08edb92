import { useEffect, useRef, useState } from 'react';
import { toast } from '../controls/toast.tsx';
import { route, setParams } from '../shell/route.ts';
import { remember } from '../store/remembered.ts';
import type { Act } from './referee.thread.ts';
import { referee } from './threads.ts';

/** Puts a fight's next link into the address, unless the user has meanwhile gone elsewhere. */
export function replaceLink(old: string, next: string): void {
  const { screen, params } = route.value;
  if (screen === 'referee' && params.get('q') === old) setParams({ q: next }, { replace: true });
}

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
      // Only a fight that is played here is remembered, so that reading a replay displaces none.
      remember('fight', next);
      if (said) toast(said);
      replaceLink(link, next);
    } finally {
      if (route.value.params.get('q') === link) acting.current = false;
    }
  };
  return {
    /** Rejects if the act is refused, where `perform` leaves the reason in `refusal`. */
    attempt,
    perform: (act: Act) => void attempt(act).catch(refuse),
    open: ([file]: File[]) => void referee.run('read', file!).then((q) => setParams({ q }), refuse),
    refusal: refused?.link === link ? refused.error : undefined,
  };
}
