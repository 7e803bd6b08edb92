import { existsSync } from 'node:fs';
import { InputError } from '../engine/errors.ts';
import { kindOfFile } from '../formats/document.ts';
import { isLink } from '../formats/link.ts';
import { writeYaml } from '../formats/yaml-writing.ts';
import { battleOf } from '../lab/battles/generating.ts';
import type { ReadOptions } from '../library/games.ts';
import { pathOf } from '../node/examples.ts';
import { readBytes } from '../node/files.ts';

/** The games of the user's own that this run has loaded. */
export const reading: { rulesets: NonNullable<ReadOptions['rulesets']> } = { rulesets: [] };

/** The parts of `generated:GAME:SEED`, if a FILE argument is that. Self-play takes it without a seed. */
export function generatedIn(file: string): { game: string; seed: string | undefined } | undefined {
  const [, game, seed] = /^generated:([^:]*)(?::(.*))?$/s.exec(file) ?? [];
  return game === undefined ? undefined : { game, seed };
}

function generatedText({ game, seed }: NonNullable<ReturnType<typeof generatedIn>>): string {
  const battle = battleOf(game, seed);
  if (seed?.trim()) return writeYaml(battle);
  throw new InputError(`say which battle by its seed, as in generated:${game}:17`);
}

/** A FILE or GAME argument, which may be a link, with the options for reading it. */
export function loadInput(file: string, limit: number): { bytes: Uint8Array; options: ReadOptions } {
  if (isLink(file) && !existsSync(file))
    return { bytes: new TextEncoder().encode(file), options: { ...reading, file: 'the link' } };
  if (/^https?:\/\//i.test(file))
    throw new InputError('that address is not an Affray link, which has "#affray1." in it; nothing is ever downloaded');
  const generated = generatedIn(file);
  const bytes = generated ? new TextEncoder().encode(generatedText(generated)) : readBytes(pathOf(file), limit);
  return { bytes, options: { ...reading, file } };
}

/** The same, for an argument that may be a scenario, an army or a saved game. */
export function loadDocument(file: string, limit: number) {
  const input = loadInput(file, limit);
  return { ...input, kind: kindOfFile(input.bytes) };
}
