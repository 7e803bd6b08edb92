export const FULL =
  'This browser’s storage for Affray is full. Make a backup, then delete an army or a table, or free some space on the device.';

export const isFull = (error: unknown): boolean => error instanceof DOMException && error.name === 'QuotaExceededError';

let asked = false;

/** Asks the browser not to clear what is stored. It may say no, and a page served over plain HTTP cannot ask. */
export function askToPersist(): void {
  if (!asked) navigator.storage?.persist?.().catch(() => undefined);
  asked = true;
}
