import { plural } from '../../engine/wording.ts';
import { check, drawTable } from '../../index.ts';
import { writeWhole } from '../../node/files.ts';
import { command, FILE } from '../arguments.ts';
import { loadScenario } from '../changes.ts';
import { EXIT, report } from '../output.ts';

export const checkCommand = command('check', "are a scenario's actions legal?")
  .argument('<file>', FILE)
  .option('--svg <file>', 'draw the table, with the measurement that fails')
  .action((file, { json, svg }) => {
    const scenario = loadScenario(file);
    const verdict = check(scenario);
    const actions = scenario.actions ?? [];
    if (svg) writeWhole(svg, drawTable(scenario, verdict.legal ? {} : { measurement: verdict.measurement }));
    report(json, verdict, () => {
      if (!verdict.legal) {
        const action = actions[verdict.action]!;
        return `Illegal: action ${verdict.action + 1} (${action.unit}, ${action.do}) breaks ${verdict.rule}: ${verdict.reason}.`;
      }
      if (verdict.checked === undefined) return `Legal: ${plural(actions.length, 'action')}.`;
      return `Legal as far as action ${verdict.checked}, which rolls dice; what follows depends on them.`;
    });
    if (!verdict.legal) process.exitCode = EXIT.refused;
  });
