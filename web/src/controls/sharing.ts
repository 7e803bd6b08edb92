import { toast } from './toast.tsx';

export function download(name: string, contents: BlobPart, type = 'text/plain'): void {
  const href = URL.createObjectURL(new Blob([contents], { type }));
  Object.assign(document.createElement('a'), { href, download: name.replaceAll(/[\\/:*?"<>|]/g, '-') }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Copies a link; the page's own, unless another is given. */
export async function shareLink(href = location.href): Promise<void> {
  const url = new URL(href, location.href).href;
  try {
    await navigator.clipboard.writeText(url);
    toast('Link copied');
  } catch {
    // There is no clipboard on a page that is not served securely.
    prompt('Copy this link', url);
  }
}
