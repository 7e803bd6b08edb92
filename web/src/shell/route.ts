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

function routeOf(href: string): Route {
  const [, place = '', query] = /^#?\/?([^?]*)\??(.*)$/.exec(href) ?? [];
  const [screen = 'odds', ...path] = place.split('/').filter(Boolean).map(decoded);
  return { href, screen, path, params: new URLSearchParams(query) };
}

export const route = new Signal(routeOf(location.hash));
export const useRoute = (): Route => useSignal(route);

function follow(): void {
  if (location.hash !== route.value.href) route.set(routeOf(location.hash));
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
  try {
    history[replace ? 'replaceState' : 'pushState'](null, '', href);
  } catch {
    // Safari rations changes to the history, and a held arrow key can use them up.
    location.replace(href);
  }
  follow();
}

/** Stays on this screen, with some of its parameters changed. */
export function setParams(changes: Readonly<Record<string, string | undefined>>, { replace = false } = {}): void {
  const { screen, path, params } = route.value;
  navigate(hrefOf(screen, path, { ...Object.fromEntries(params), ...changes }), { replace });
}
