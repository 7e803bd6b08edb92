import { LIMITS } from '../../engine/limits.ts';
import { EXAMPLE, exampleNames } from '../../node/examples.ts';
import { columns } from '../../report/plain-text.ts';
import { command } from '../arguments.ts';
import { loadScenario } from '../changes.ts';
import { generatedIn, loadInput } from '../inputs.ts';
import { report } from '../output.ts';

const fileOf = (name: string) => (generatedIn(name) ? name : EXAMPLE + name);

function describe(name: string) {
  const { game, title = '', fight } = loadScenario(fileOf(name));
  return { name, game, kind: fight ? 'fight' : 'battle', title };
}

export const examplesCommand = command('examples', 'the bundled scenarios; each is accepted as example:NAME')
  .argument('[name]', 'print this one, or generated:GAME:SEED, to start a scenario of your own from')
  .action((wanted, { json }) => {
    if (wanted !== undefined) {
      const name = wanted.replace(EXAMPLE, '');
      const text = new TextDecoder().decode(loadInput(fileOf(name), LIMITS.scenarioBytes).bytes);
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
        'There is also a battle for every seed. Try: affray examples generated:vanguard:17',
      ].join('\n'),
    );
  });
