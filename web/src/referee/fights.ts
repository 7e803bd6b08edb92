// Every fight that is played or opened here is stored. A link holds the whole of one, and so names its revision too.
import { useEffect, useRef } from 'react';
import { lastLink } from '../question/links.ts';
import { redirect, route, withParams } from '../shell/route.ts';
import { all, newId, put, Stale, useStored } from '../store/database.ts';
import { recall, remember } from '../store/remembered.ts';
import { referee } from './threads.ts';

/** Puts a fight's next link into the address, unless the user has meanwhile gone elsewhere. */
export function replaceLink(old: string, next: string): void {
  const shown = route.value;
  if (shown.screen === 'referee' && shown.params.get('q') === old) redirect(shown, withParams(shown, { q: next }));
}

/** Stores a fight in place of the one that it goes on `from`. If another tab has played that on, there are two. */
export async function keepFight(link: string, from = link): Promise<void> {
  const [fights, summary] = await Promise.all([all('fights'), referee.run('summary', link)]);
  if (fights.some((fight) => fight.link === link)) return;
  const { id, revision } = fights.find((fight) => fight.link === from) ?? { id: newId() };
  await put('fights', { ...summary, link, id, revision }).catch((error: unknown) => {
    if (!(error instanceof Stale)) throw error;
    return put('fights', { ...summary, link, id: newId() });
  });
}

/** Makes this the fight in hand. */
export async function playOn(from: string, link: string): Promise<void> {
  const displaced = recall('fight');
  remember('fight', link);
  // Version 1 kept its one fight there alone, as does any tab of it that is still open.
  if (displaced && displaced !== from) await keepFight(displaced).catch(() => undefined);
  await keepFight(link, from);
}

export function putDown(link: string): void {
  if (recall('fight') === link) remember('fight', '');
}

/** For one who comes back, the fight last shown. Otherwise one that was left half fought, or the question last asked. */
export async function usualFight(returning: boolean): Promise<string> {
  const [shown, inHand] = [recall('fight-shown'), recall('fight')];
  if (returning && shown) return shown;
  const view = inHand ? await referee.run('view', inHand).catch(() => undefined) : undefined;
  return view?.begun && view.waiting.kind !== 'over' ? view.link : lastLink();
}

/** The stored fights but this one, which the address follows as another tab plays it on. */
export function useOtherFights(link: string) {
  const fights = useStored('fights');
  const earlier = useRef(fights);
  useEffect(() => {
    const id = earlier.current?.find((fight) => fight.link === link)?.id;
    earlier.current = fights;
    const now = fights?.find((fight) => fight.id === id);
    if (now) replaceLink(link, now.link);
  }, [fights]);
  return fights?.filter((fight) => fight.link !== link) ?? [];
}
