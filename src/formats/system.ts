import type { Ruleset } from '../engine/ruleset.ts';
import { fromSystem } from '../systems/game.ts';
import { MOST } from '../systems/language/system.ts';
import { located, parseDocumentText } from './document.ts';

export function parseSystemText(text: string | Uint8Array, file: string | undefined): Ruleset {
  const { value, locate } = parseDocumentText(text, file, MOST.bytes);
  return located(locate, () => fromSystem(value));
}
