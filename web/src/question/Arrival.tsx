import { useEffect } from 'react';
import { isRecord, kindOf, unpackLink } from '#ui';
import { hrefOf, redirect, useRoute } from '../shell/route.ts';
import { attempt } from './attempt.ts';
import { BrokenLink } from './BrokenLink.tsx';

function screenFor(value: unknown): string {
  if (kindOf(value) === 'army') return 'armies';
  if (!isRecord(value)) return 'odds';
  if (kindOf(value) === 'saved-game') return value['mode'] === 'fight' ? 'referee' : 'table';
  return value['fight'] ? 'odds' : 'table';
}

/** A link from the command line names no screen, so it is sent on to the one that suits what it holds. */
export default function Arrival() {
  const route = useRoute();
  const { href } = route;
  const screen = attempt(() => screenFor(unpackLink(href)));
  useEffect(() => {
    if (typeof screen === 'string') redirect(route, hrefOf(screen, [], { q: href.slice(1) }));
  }, [route]);
  return screen instanceof Error && <BrokenLink error={screen} />;
}
