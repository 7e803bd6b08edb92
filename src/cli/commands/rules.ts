import { InputError } from '../../engine/errors.ts';
import { gameNamed } from '../../index.ts';
import { wrapped } from '../../report/plain-text.ts';
import { mentioning } from '../../report/rule-search.ts';
import { specialRulesOf } from '../../report/special-rules.ts';
import { command, GAME } from '../arguments.ts';
import { reading } from '../inputs.ts';
import { report } from '../output.ts';

export const rulesCommand = command('rules', "a game's rules as implemented")
  .argument('<game>', GAME)
  .argument('[words...]', 'only the rules whose id or text has all these words')
  .option('--special', 'list the special rules by name: those applied, and those of no bearing')
  .action((game, words, { json, special }) => {
    const ruleset = gameNamed(game, reading);
    const { name, edition, die, credit, rules } = ruleset;
    const found = (special ? specialRulesOf(ruleset) : rules).filter(mentioning(ruleset, words.join(' ')));
    if (found.length === 0) throw new InputError(`no rule of ${name} mentions "${words.join(' ')}"`);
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
        ...(special || specialRulesOf(ruleset).length === 0
          ? []
          : ['', `For each special rule: affray rules ${game} --special`]),
      ].join('\n'),
    );
  });
