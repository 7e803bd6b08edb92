import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { games } from '../src/index.ts';
import { ROOT } from './support.ts';

function textUnder(folder, wanted) {
  const files = readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' }).filter(
    (file) => file.endsWith('.ts') && wanted(file),
  );
  return files.map((file) => readFileSync(join(ROOT, folder, file), 'utf8')).join('\n');
}

const source = ['src/games', 'src/systems/custom']
  .map((folder) => textUnder(folder, (file) => !file.endsWith('rules.ts')))
  .join('\n');
const code = source.replaceAll(/\/\*.*?\*\/|\/\/[^\n]*/gs, '');

/** These refuse nothing and roll nothing, so no code can name them. Only their tests speak for them. */
const UNNAMED = [
  'WP-MOVE-5',
  'WP-TER-1',
  'WP-TER-4',
  'WP-TER-7',
  'WP-TRT-1',
  'VG-ARC-4',
  'VG-NRV-1',
  'WS-CC-4',
  'WS-PB-2',
  'WS-CON-3',
];
const titles = [...textUnder('test', () => true).matchAll(/(?:\btest|\))\(\s*(['"`])((?:\\.|(?!\1).)*)\1,/g)]
  .map((match) => match[2])
  .join('\n');

// A system's rules are numbered from its file, and so cannot be out of step with it.
const written = games.filter(({ summary }) => !summary);

describe.each(written.map(({ id, rules }) => [id, rules.map((rule) => rule.id)]))('the rules of %s', (_, listed) => {
  const prefix = listed[0].split('-')[0];
  const idsIn = (text) => [...new Set(text.match(new RegExp(String.raw`\b${prefix}-[A-Z]+-\d+\b`, 'g')))].toSorted();

  test('are each listed once', () => {
    expect(new Set(listed).size).toBe(listed.length);
  });

  test('are each named by code that runs, and neither code nor comment names another', () => {
    expect(idsIn(code)).toEqual(listed.filter((id) => !UNNAMED.includes(id)).toSorted());
    expect(idsIn(source)).toEqual(listed.toSorted());
  });

  test('are each in the title of a test, and no title names another', () => {
    expect(idsIn(titles)).toEqual(listed.toSorted());
  });
});
