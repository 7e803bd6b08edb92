// The command as a whole process, beside a Node that does nothing.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { ms, row, sideBySide } from './timing.mjs';

const cli = fileURLToPath(new URL('../dist/cli.js', import.meta.url));
const running =
  (...args) =>
  () =>
    execFileSync(process.execPath, args);

const [idle, odds] = sideBySide(running('-e', '0'), running(cli, 'odds', 'example:charge'));
row('node -e 0', ms(idle));
row('affray odds example:charge', `${ms(odds)}; ${(odds / idle).toFixed(1)} times`, 'within 4 times', odds / idle <= 4);
