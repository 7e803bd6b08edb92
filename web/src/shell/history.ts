// Back closes the frontmost sheet. For that, an address where a sheet opens is given a second entry in the history, over
// its own. With a sheet open, Back is undone by a step forward; with none, it goes on past the pair as if it were one.

/** Both entries of a pair bear the same number. */
type Entry = { readonly under?: number; readonly over?: number } | null;

let entry: Entry = history.state;
/** Closes a sheet, once Back has been undone. */
let returning: (() => void) | undefined;
let address = location.href;
const closers: (() => void)[] = [];

/** For this moment, the address is not the one that is shown. */
export const isReturning = (): boolean => returning !== undefined;

function write(how: 'pushState' | 'replaceState', state: Entry, href: string): void {
  try {
    history[how](state, '', href);
  } catch {
    // Safari rations changes to the history, and a held arrow key can use them up.
    if (href !== location.href) location.replace(href);
  }
  [entry, address, returning] = [history.state, location.href, undefined];
}

export const pushAddress = (href: string): void => write('pushState', null, href);
export const replaceAddress = (href: string): void => write('replaceState', entry, href);

/** Makes sure that Back has an entry to leave, other than the page's own. */
export function catchBack(): void {
  if (entry?.over || returning) return;
  const pair = Date.now();
  write('replaceState', { under: pair }, location.href);
  write('pushState', { over: pair }, location.href);
}

/** Back calls the latest `close` that was given. Gives the function that takes it away. */
export function onBack(close: () => void): () => void {
  closers.push(close);
  return () => void closers.splice(closers.indexOf(close), 1);
}

addEventListener('popstate', () => {
  const [left, shown, close] = [entry, address, returning];
  [entry, address, returning] = [history.state, location.href, undefined];
  if (!left?.over || left.over !== entry?.under) return close?.();
  returning = closers.at(-1);
  // Chrome's Back passes over a page that answers it with a new entry, so none is made.
  if (returning) return history.forward();
  write('replaceState', null, shown);
  history.back();
});
