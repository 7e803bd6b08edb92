import { isReturning, pushAddress, replaceAddress } from './history.ts';
import { whyUnsaved } from './holds.ts';
import { Signal, useSignal } from './signal.ts';

/** `#/rules/a/b?x=1`. It is all in the hash, so any static host will do, and no question ever reaches a server. */
export interface Route {
  readonly href: string;
  readonly screen: string;
  readonly path: readonly string[];
  readonly params: URLSearchParams;
}

function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

export function routeOf(href: string): Route {
  const [, place = '', query] = /^#?\/?([^?]*)\??(.*)$/.exec(href) ?? [];
  const [screen = 'odds', ...path] = place.split('/').filter(Boolean).map(decoded);
  return { href, screen, path, params: new URLSearchParams(query) };
}

export const route = new Signal(routeOf(location.hash));
export const useRoute = (): Route => useSignal(route);

/** A move to another page that would lose something, and waits for the user's word. */
export const halted = new Signal<{ readonly unsaved: string; readonly go: () => void } | undefined>(undefined);

export const samePage = (a: Route, b: Route): boolean => a.screen === b.screen && a.path.join() === b.path.join();

/** Gives the route as it truly is. On a busy machine the address changes well before the page is told. */
function follow(): Route {
  if (location.hash === route.value.href || isReturning()) return route.value;
  const next = routeOf(location.hash);
  const unsaved = samePage(next, route.value) ? undefined : whyUnsaved();
  if (unsaved) {
    pushAddress(route.value.href);
    const go = () => {
      replaceAddress(next.href);
      route.set(next);
    };
    halted.set({ unsaved, go });
  } else route.set(next);
  return route.value;
}
addEventListener('hashchange', follow);

export function hrefOf(
  screen: string,
  path: readonly string[] = [],
  params: Readonly<Record<string, string | null | undefined>> = {},
): string {
  const query = new URLSearchParams(Object.entries(params).filter((pair): pair is [string, string] => !!pair[1]));
  return `#/${[screen, ...path].map(encodeURIComponent).join('/')}${String(query) && `?${query}`}`;
}

export function navigate(href: string, { replace = false } = {}): void {
  if (href === location.hash) return;
  (replace ? replaceAddress : pushAddress)(href);
  follow();
}

/** For slow work: gives a test of whether the user is still on the page where it began. */
export function staying(): () => boolean {
  const from = route.value;
  return () => samePage(from, follow());
}

/** For work that ends by going somewhere. A user who has meanwhile gone elsewhere stays there. */
export async function navigateAfter(work: Promise<string>, { replace = false } = {}): Promise<void> {
  const stayed = staying();
  const href = await work;
  if (stayed()) navigate(href, { replace });
}

/** For an effect that mends the address which it was drawn from. It does nothing once that has changed. */
export function redirect(from: Route, href: string): void {
  if (follow().href === from.href) navigate(href, { replace: true });
}

type Params = Readonly<Record<string, string | undefined>>;

export const withParams = ({ screen, path, params }: Route, changes: Params): string =>
  hrefOf(screen, path, { ...Object.fromEntries(params), ...changes });

/** Stays on this screen, with some of its parameters changed. */
export function setParams(changes: Params, { replace = false } = {}): void {
  const shown = route.value;
  if (samePage(shown, follow())) navigate(withParams(route.value, changes), { replace });
}
