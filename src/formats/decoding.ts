import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { utf8toString } from '@exodus/bytes/utf8.js';

function decode(bytes: Uint8Array): string {
  try {
    return utf8toString(bytes);
  } catch {
    return legacyHookDecode(bytes, 'windows-1252');
  }
}

/** A file's text, with plain line ends. What is not UTF-8 is read by its byte-order mark, or as Windows-1252. */
export function decodeText(input: string | Uint8Array): string {
  const text = typeof input === 'string' ? input : decode(input);
  return text.replace(/^\uFEFF+/, '').replaceAll(/\r\n?/g, '\n');
}
