import { namesIn, onTable, type Scenario } from '../engine/scenario/scenario.ts';
import { listed, plural } from '../engine/wording.ts';

type Units = Scenario['units'];

const MOST_NAMES = 4;

/** Those who fight; and, on a table, all who might be near enough to matter. */
export function unitsInvolved(scenario: Pick<Scenario, 'units' | 'fight'>): Units {
  const named = scenario.fight?.flatMap((fight) => [...namesIn(fight, 'attacker'), ...namesIn(fight, 'defender')]);
  return scenario.units.filter(({ name }) => !named || onTable(scenario) || named.includes(name));
}

/** What must be said before any figure about these units: which of them were imported without a file that they need. */
export function warningsAbout(units: Units): string[] {
  const files = new Set(units.flatMap((unit) => unit['imported-without'] ?? []));
  return Array.from(files, (file) => {
    const names = [...new Set(units.flatMap((unit) => (unit['imported-without'] === file ? unit.name : [])))];
    const who = names.length > MOST_NAMES ? plural(names.length, 'unit') : listed(names);
    return `These figures may be wrong: ${who} came from a catalogue that was imported without ${file}, and may lack classes, weapons or rules. Import the catalogue again with all its files.`;
  });
}

/** The head of a JSON answer: `warnings`, if there are any. */
export function warningsKey(units: Units): { warnings?: string[] } {
  const warnings = warningsAbout(units);
  return warnings.length > 0 ? { warnings } : {};
}
