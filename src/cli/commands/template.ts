import { InputError } from '../../engine/errors.ts';
import { MOST_ARMY_BYTES } from '../../formats/army.ts';
import { gameNamed, parseArmy } from '../../index.ts';
import { outputFor } from '../../node/output-file.ts';
import { GAME, writingCommand } from '../arguments.ts';
import { scenarioIn } from '../changes.ts';
import { loadDocument, reading } from '../inputs.ts';
import { report, warn } from '../output.ts';

function unitsOf(file: string, game: string) {
  const input = loadDocument(file, MOST_ARMY_BYTES);
  const from = input.kind === 'army' ? parseArmy(input.bytes, input.options) : scenarioIn(file, input);
  if (from.game !== game) throw new InputError([{ file, message: `this is for "${from.game}", not "${game}"` }]);
  return from.units;
}

export const templateCommand = writingCommand('template', 'write a spreadsheet of profiles to fill in, for "import"')
  .argument('<game>', GAME)
  .option('-o, --out <file>', 'write it to this new .csv, .tsv or .xlsx file, and not to standard output')
  .option('--from <file>', 'fill it with the units of an army file or a scenario, such as example:charge')
  .action(async (typed, { json, out, from, force }) => {
    const { template, templateWorkbook } = await import('../../import.ts');
    const { id: game } = gameNamed(typed, reading);
    const options = { ...reading, units: from === undefined ? [] : unitsOf(from, game) };
    const csv = template(game, options);
    if (out && /\.(xls|ods|numbers|ya?ml|json)$/i.test(out))
      throw new InputError([{ file: out, message: 'a template is written as .xlsx, .csv or .tsv' }]);
    // Excel takes a file for UTF-8 only if it has the mark.
    const text = () => `\uFEFF${/\.tsv$/i.test(out!) ? template(game, { ...options, delimiter: '\t' }) : csv}`;
    outputFor(out, 'template', force)?.write(/\.xlsx$/i.test(out!) ? templateWorkbook(game, options) : text());
    if (!json) warn('One row for each unit. Put a second weapon on the next row, with Name left empty.');
    report(json, { game, csv, file: out }, () =>
      out ? `Written to ${out}. Then: affray import ${out} --game ${game} --out army.yaml` : csv.trimEnd(),
    );
  });
