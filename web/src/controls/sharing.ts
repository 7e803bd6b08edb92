import { route, routeOf } from '../shell/route.ts';
import { Signal } from '../shell/signal.ts';
import { toast } from './toast.tsx';

/** The length of a message in the strictest of the usual chat programs. */
const LONGEST_LINK = 2000;

/** A link that is to be offered as a file. */
export const longLink = new Signal<string | undefined>(undefined);
route.subscribe(() => longLink.set(undefined));

export const fileName = (name: string): string => name.replaceAll(/[\\/:*?"<>|]/g, '-');

export function download(name: string, contents: BlobPart, type = 'text/plain'): void {
  const href = URL.createObjectURL(new Blob([contents], { type }));
  Object.assign(document.createElement('a'), { href, download: fileName(name) }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Copies a link; the page's own, unless another is given. One that is too long for a message is offered as a file too. */
export async function shareLink(href = location.href): Promise<void> {
  const url = new URL(href, location.href);
  try {
    await navigator.clipboard.writeText(url.href);
    toast('Link copied');
  } catch {
    // There is no clipboard on a page that is not served securely.
    prompt('Copy this link', url.href);
  }
  const { screen, params } = routeOf(url.hash);
  // No file holds what the lab was asked.
  if (url.href.length > LONGEST_LINK && params.has('q') && screen !== 'lab') longLink.set(url.href);
}
