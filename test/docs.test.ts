import { execFile } from 'node:child_process';
import {
  chmodSync,
  cpSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
  mkdirSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, describe, expect, test } from 'vitest';
import { parseScenario } from '../src/index.ts';
import { COMMAND, ROOT } from './support.ts';

const run = promisify(execFile);
const pages = [
  'README.md',
  'CHANGELOG.md',
  ...readdirSync(join(ROOT, 'docs'), { recursive: true }).map((file) => `docs/${file}`),
].filter((file) => file.endsWith('.md'));
const scratch = mkdtempSync(join(tmpdir(), 'affray-docs-'));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

/** A folder in which the package is installed, and its examples lie to hand. */
function readersFolder() {
  const cwd = mkdtempSync(join(scratch, 'page-'));
  cpSync(join(ROOT, 'examples'), join(cwd, 'examples'), { recursive: true });
  mkdirSync(join(cwd, 'node_modules/.bin'), { recursive: true });
  symlinkSync(ROOT, join(cwd, 'node_modules/affray'));
  const bin = join(cwd, 'node_modules/.bin/affray');
  writeFileSync(bin, `#!/bin/sh\nexec "${process.execPath}" "${COMMAND}" "$@"\n`);
  chmodSync(bin, 0o755);
  return { cwd, env: { ...process.env, PATH: `${dirname(bin)}${delimiter}${process.env.PATH}` }, maxBuffer: 2 ** 26 };
}

/** Each stretch of the output that a page shows must appear, in order. A … stands for what it leaves out. */
function expectShown(output, shown, command) {
  const squeezed = (text) => text.replaceAll(/\s+/g, ' ').trim();
  let rest = squeezed(output);
  for (const stretch of shown.split('…').map(squeezed)) {
    expect(rest, command).toContain(stretch);
    rest = rest.slice(rest.indexOf(stretch) + stretch.length);
  }
}

const anchorsIn = (file) =>
  Array.from(readFileSync(file, 'utf8').matchAll(/^#+ (.*)/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replaceAll(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

describe.each(pages)('%s', (page) => {
  const text = readFileSync(join(ROOT, page), 'utf8');
  const blocks = [...text.matchAll(/^```(\w+)(?: (\S+))?\n(.*?)^```/gms)].map(([, language, file, code]) => ({
    language,
    file,
    code,
  }));

  test('links only to files and headings that exist', () => {
    const broken = [...text.matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)].filter(([, link, anchor]) => {
      const file = link ? join(ROOT, dirname(page), link) : join(ROOT, page);
      return !existsSync(file) || (anchor && !anchorsIn(file).includes(anchor));
    });
    expect(broken.map(([link]) => link)).toEqual([]);
  });

  if (blocks.length === 0) return;
  test.concurrent(
    'has scenarios that read, and commands and programs that run as shown',
    { timeout: 180_000 },
    async () => {
      const folder = readersFolder();
      const open = (name) => (existsSync(join(folder.cwd, name)) ? readFileSync(join(folder.cwd, name)) : undefined);
      for (const { language, file, code } of blocks) {
        if (file) writeFileSync(join(folder.cwd, file), code);
        if (language === 'yaml' && /^game:/m.test(code) && /^units:/m.test(code) && !/^affray:/m.test(code))
          parseScenario(code, { file: page, open });
        if (language === 'js' && /^import /m.test(code) && !file)
          await run(process.execPath, ['--input-type=module', '--eval', code], folder);
        if (language !== 'console') continue;
        for (const [, command, shown] of code.matchAll(/^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)/gm)) {
          // Only a command whose refusal is shown may fail.
          const { stdout, stderr } = await run('sh', ['-c', command], folder).catch((error) => {
            if (!shown.trim()) throw error;
            return error;
          });
          expectShown(`${stdout}\n${stderr}`, shown, command);
        }
      }
    },
  );
});
