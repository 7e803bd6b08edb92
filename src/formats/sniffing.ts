import { InputError } from '../engine/errors.ts';
import { decodeText } from './decoding.ts';
import { isLink, unpackLink } from './link.ts';
import { kindOf } from './scenario.ts';

/** Which of Affray's own files this seems to be, without parsing it. Its reader has the last word. */
export function sniff(input: string | Uint8Array): ReturnType<typeof kindOf> {
  const text = decodeText(input);
  try {
    if (isLink(text)) return kindOf(unpackLink(text));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
  return kindOf({ affray: /(?:^|[{,]) *["']?affray["']? *: *["']?(army|saved-game)\b/im.exec(text)?.[1] });
}
