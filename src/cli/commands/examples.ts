import { readFileSync } from 'node:fs';
import { EXAMPLE, exampleNames, pathOf } from '../../node/examples.ts';
import { columns } from '../../report/plain-text.ts';
import { command } from '../arguments.ts';
import { loadScenario } from '../changes.ts';
import { report } from '../output.ts';

function describe(name: string) {
  const { game, title = '', fight } = loadScenario(EXAMPLE + name);
  return { name, game, kind: fight ? 'fight' : 'battle', title };
}

export const examplesCommand = command('examples', 'the bundled scenarios; each is accepted as example:NAME')
  .argument('[name]', 'print this one, to start a scenario of your own from')
  .action((wanted, { json }) => {
    if (wanted !== undefined) {
      const name = wanted.replace(EXAMPLE, '');
      const text = readFileSync(pathOf(EXAMPLE + name), 'utf8');
      return report(json, { ...describe(name), text }, () => text.trimEnd());
    }
    const examples = exampleNames()
      .map(describe)
      .toSorted((a, b) => a.game.localeCompare(b.game, 'en'));
    return report(json, examples, () =>
      [
        ...columns(
          examples.map(({ name, game, kind, title }) => [name, game, kind, title]),
          [],
          '',
        ),
        '',
        'All their units are invented. Try: affray odds example:charge',
      ].join('\n'),
    );
  });
