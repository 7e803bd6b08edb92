import { InputError } from '../../engine/errors.ts';
import type { UnitText } from '../../engine/scenario/scenario.ts';
import { plural } from '../../engine/wording.ts';
import { MOST_ARMY_BYTES, unitCalled } from '../../formats/army.ts';
import { effectsOf, headedUpgrades, termsOf } from '../../formats/upgrades/describing.ts';
import { equipped } from '../../formats/upgrades/equipping.ts';
import { tallied } from '../../formats/upgrades/picks.ts';
import { gameNamed, parseArmy } from '../../index.ts';
import { columns } from '../../report/plain-text.ts';
import { command, repeated } from '../arguments.ts';
import { scenarioIn } from '../changes.ts';
import { loadDocument, reading } from '../inputs.ts';
import { report } from '../output.ts';

function listing(unit: UnitText, fitted: UnitText): string {
  const price = fitted.points === undefined ? '' : `, ${plural(fitted.points, 'point')}`;
  const taken = unit.take?.length ? `, with ${tallied(unit.take)}` : '';
  const groups = headedUpgrades(unit).flatMap(({ heading, limits, upgrades }) => {
    const rows = upgrades.map((upgrade) => {
      const { name, points, max = 1 } = upgrade;
      const terms = [effectsOf(upgrade), ...(max > 1 ? [`up to ${max}`] : []), ...termsOf(upgrade)];
      return [name, `${points < 0 ? '' : '+'}${points}`, terms.filter(Boolean).join('; ')];
    });
    return ['', ...(heading ? [`${heading}${limits && ` (${limits})`}`] : []), ...columns(rows, [1])];
  });
  const head = `${unit.name}: ${plural(fitted.models, 'model')}${price}${taken}.`;
  return [head, ...(groups.length > 0 ? groups : ['It has no upgrades.'])].join('\n');
}

export const upgradesCommand = command('upgrades', 'list what a unit may take, and price some picks')
  .argument('<file>', 'an army file or a scenario')
  .argument('<unit>', "the unit's name")
  .option('--take <name>', 'take this upgrade; may be repeated', repeated)
  .action((file, name, { json, take }) => {
    const input = loadDocument(file, MOST_ARMY_BYTES);
    const from = input.kind === 'army' ? parseArmy(input.bytes, input.options) : scenarioIn(file, input);
    const found = unitCalled(name, [from]);
    if (typeof found === 'string') throw new InputError([{ file, message: found }]);
    const unit = { ...found, take: take?.flatMap((each) => each.split(',').map((part) => part.trim())) ?? found.take };
    const fitted = equipped(unit, gameNamed(from.game, reading).fields);
    const { upgrades = [], limits = [] } = unit;
    report(json, { unit: fitted, take: unit.take ?? [], upgrades, limits }, () => listing(unit, fitted));
  });
