import { plural } from '../../engine/wording.ts';
import { check, drawTable } from '../../index.ts';
import { outputFor } from '../../node/output-file.ts';
import { FILE, writingCommand } from '../arguments.ts';
import { loadScenario } from '../changes.ts';
import { beginAnswer, EXIT, report } from '../output.ts';

export const checkCommand = writingCommand('check', "are a scenario's actions legal?")
  .argument('<file>', FILE)
  .option('--svg <file>', 'draw the table, with the measurement that fails')
  .action((file, { json, svg, force }) => {
    const scenario = loadScenario(file);
    const drawing = outputFor(svg, 'drawing', force);
    const verdict = check(scenario);
    const actions = scenario.actions ?? [];
    drawing?.write(drawTable(scenario, verdict.legal ? {} : { measurement: verdict.measurement }));
    report(json, { ...beginAnswer(json, scenario.units), ...verdict }, () => {
      if (!verdict.legal) {
        const action = actions[verdict.action]!;
        return `Illegal: action ${verdict.action + 1} (${action.unit}, ${action.do}) breaks ${verdict.rule}: ${verdict.reason}.`;
      }
      if (verdict.checked === undefined) return `Legal: ${plural(actions.length, 'action')}.`;
      return `Legal as far as action ${verdict.checked}, which rolls dice; what follows depends on them.`;
    });
    if (!verdict.legal) process.exitCode = EXIT.refused;
  });
