import type { Ruleset } from '../engine/ruleset.ts';
import { schemaFor } from '../formats/json-schema.ts';
import { parseSystemText } from '../formats/system.ts';
import { systemField } from '../systems/language/system-field.ts';

/** Reads a dice system's file as a game, to be given as one of the `rulesets`. Its scenarios then carry the system. */
export function parseSystem(text: string | Uint8Array, options: { readonly file?: string } = {}): Ruleset {
  return parseSystemText(text, options.file);
}

/** The JSON Schema of a dice system's file. */
export function systemSchema(): object {
  return schemaFor('Affray dice system', systemField());
}
