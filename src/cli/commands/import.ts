import { InputError } from '../../engine/errors.ts';
import { LIMITS } from '../../engine/limits.ts';
import { plural } from '../../engine/wording.ts';
import { MOST_ARMY_BYTES, requireUnits, type Remark } from '../../formats/army.ts';
import { tooLarge } from '../../formats/bounds.ts';
import { equipped } from '../../formats/upgrades/equipping.ts';
import { type Army, gameNamed } from '../../index.ts';
import { outputFor } from '../../node/output-file.ts';
import { noBearingLines } from '../../report/not-applied.ts';
import { columns, wrapped } from '../../report/plain-text.ts';
import { type RulesLeft, rulesLeftIn } from '../../report/special-rules.ts';
import { warningsAbout } from '../../report/warnings.ts';
import { writingCommand } from '../arguments.ts';
import { loadInput, reading } from '../inputs.ts';
import { report } from '../output.ts';

const section = (title: string, remarks: readonly Remark[]) =>
  remarks.length === 0
    ? []
    : ['', title, ...remarks.map(({ name, reason, place }) => `  ${name}: ${reason}${place ? ` (${place})` : ''}`)];

/** A warband's whole armoury is open to each model, so a long list of those is only counted. */
function leftOn(rules: RulesLeft['not-applied']): string {
  const offered = rules.flatMap(({ rule, upgrade }) => (upgrade ? `${rule} (if taken)` : []));
  const had = rules.flatMap(({ rule, upgrade }) => (upgrade ? [] : rule));
  return [...had, ...(offered.length > 3 ? [`${offered.length} among its upgrades (see --json)`] : offered)].join(', ');
}

function summary(army: Army & RulesLeft, out: string | undefined): string {
  const { units, skipped, notes, title } = army;
  const ruleset = gameNamed(army.game, reading);
  const hasUpgrades = units.some(({ upgrades }) => upgrades);
  const rows = units
    .map((given) => [given, equipped(given, ruleset.fields)] as const)
    .map(([{ upgrades }, unit]) => [
      unit.name,
      String(unit.models),
      String(unit.points ?? ''),
      ...(hasUpgrades ? [String(upgrades?.length ?? '')] : []),
      leftOn(army['not-applied'].filter((each) => each.unit === unit.name)),
    ]);
  const armedFirst = units.toSorted((a, b) => Number(b.weapons.length > 0) - Number(a.weapons.length > 0));
  const [attacker, defender = attacker] = armedFirst.slice(0, 2).map(({ name }) => JSON.stringify(name));
  const next = out
    ? `Written to ${out}. Try: affray odds ${out} --attacker ${attacker} --defender ${defender}${'distance' in ruleset.fields.fight ? ' --set distance=6' : ''}`
    : 'Nothing was written: add --out army.yaml to keep them.';
  return [
    ...warningsAbout(units),
    `${title ? `${title}: ` : ''}${plural(units.length, 'unit')} for ${ruleset.name}, ${skipped.length} skipped.`,
    ...(rows.length > 0
      ? [
          '',
          ...columns(
            [
              ['Unit', 'Models', 'Points', ...(hasUpgrades ? ['Upgrades'] : []), 'Special rules kept but not applied'],
              ...rows,
            ],
            hasUpgrades ? [1, 2, 3] : [1, 2],
          ),
        ]
      : []),
    ...noBearingLines(army['no-bearing']).flatMap((line, index) => [
      ...(index > 0 ? [] : ['']),
      wrapped(line, 110, '  '),
    ]),
    ...section('Skipped', skipped),
    ...section('Notes', notes),
    ...(rows.length > 0 ? ['', next] : []),
    ...(out && hasUpgrades ? [`To see what a unit may take: affray upgrades ${out} NAME`] : []),
    ...(out && units.some(({ points }) => points)
      ? [`To see what is worth its points: affray rank ${out} --against THEIRS`]
      : []),
  ].join('\n');
}

export const importCommand = writingCommand('import', 'read rosters, catalogues or spreadsheets into an army file')
  .argument('<files...>', 'BattleScribe or New Recruit files (a catalogue with its game system), or CSV, TSV or XLSX')
  .option('--game <game>', 'the game that they are for; rosters, catalogues and templates say for themselves')
  .option('-o, --out <file>', 'write the army file here: YAML, or JSON if its name ends in .json')
  .action(async (names, { json, game, out, force }) => {
    const { importArmy, writeArmy } = await import('../../import.ts');
    const files = names.map((name) => {
      const { bytes, options } = loadInput(name, LIMITS.importBytes);
      return { name: options.file!, content: bytes };
    });
    if (out && /\.((cat|gst|ros)z?|csv|tsv|xlsx)$/i.test(out))
      throw new InputError([{ file: out, message: '--out names the army file to write, such as army.yaml' }]);
    const output = outputFor(out, 'army', force);
    const army = await importArmy(files, { ...reading, game });
    if (output) {
      requireUnits(army, `no unit could be imported, so ${out} was not written`);
      const text = Buffer.from(
        /\.json$/i.test(output.name) ? `${JSON.stringify(army, undefined, 2)}\n` : writeArmy(army),
      );
      if (text.length > MOST_ARMY_BYTES) throw tooLarge(out, MOST_ARMY_BYTES, 'this army file would be');
      output.write(text);
    }
    const whole = { ...army, ...rulesLeftIn(army.units, gameNamed(army.game, reading)) };
    report(json, whole, () => summary(whole, out));
  });
