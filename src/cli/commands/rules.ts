import { InputError } from '../../engine/errors.ts';
import { gameNamed } from '../../index.ts';
import { wrapped } from '../../report/plain-text.ts';
import { command, reading } from '../inputs.ts';
import { report } from '../output.ts';

export const rulesCommand = command('rules', "a game's rules as implemented")
  .argument('<game>', 'such as firefight')
  .argument('[words]', 'only the rules whose id or text has these words')
  .action((game, words, { json }) => {
    const { name, edition, die, credit, rules } = gameNamed(game, reading);
    const found = rules.filter(({ id, text }) => `${id} ${text}`.toLowerCase().includes(words?.toLowerCase() ?? ''));
    if (found.length === 0) throw new InputError(`no rule of ${name} mentions "${words}"`);
    const width = Math.max(...found.map(({ id }) => id.length)) + 2;
    report(json, found, () =>
      [
        `${name} (${edition}, ${die}). Unofficial.`,
        wrapped(credit, 110),
        'A core or sourced rule is the authors\'. A house rule, and any clause after "House:", is our own ruling.',
        '',
        ...found.map(
          ({ id, basis, text }) => `${id.padEnd(width)}${basis.padEnd(9)}${wrapped(text, 110, ' '.repeat(width + 9))}`,
        ),
      ].join('\n'),
    );
  });
