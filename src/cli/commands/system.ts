import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../engine/errors.ts';
import { plainKey, quoted, suggestion } from '../../engine/wording.ts';
import { packageFolder } from '../../node/examples.ts';
import { outputFor } from '../../node/output-file.ts';
import { wrapped } from '../../report/plain-text.ts';
import { systems } from '../../systems/bundled.ts';
import { writingCommand } from '../arguments.ts';
import { report } from '../output.ts';

function list(json: boolean | undefined): void {
  const listed = systems.map(({ id, name, edition, summary }) => ({ id, name, edition, summary }));
  const lines = listed.map(({ id, edition, summary }) => `${id}, ${edition}\n  ${wrapped(summary!, 110, '  ')}`);
  report(json, listed, () => [...lines, '', 'Try: affray odds example:sorted-pairs'].join('\n'));
}

export const systemCommand = writingCommand('system', "the dice systems; or one system's file, to make your own from")
  .argument('[id]', 'print this one')
  .option('-o, --out <file>', 'write it to this new file')
  .action((typed, { json, out, force }) => {
    if (typed === undefined && out) throw new InputError('say which system to write');
    if (typed === undefined) return list(json);
    const ids = systems.map(({ id }) => id);
    const id = ids.find((each) => each === plainKey(typed));
    if (!id) throw new InputError(`there is no system called ${quoted(typed)}; ${suggestion(typed, ids)}`);
    const text = readFileSync(join(packageFolder(), 'systems', `${id}.yaml`), 'utf8');
    outputFor(out, 'new', force)?.write(text);
    return report(json, { id, text, file: out }, () =>
      out ? `Written to ${out}. Edit it, and name it in a scenario with "system: ${out}".` : text.trimEnd(),
    );
  });
