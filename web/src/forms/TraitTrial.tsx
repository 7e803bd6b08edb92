import type { Fight, Ruleset, Scenario, TraitRule } from 'affray';
import { useEffect, useState } from 'react';
import {
  figureTaken,
  isOptional,
  measureLabel,
  namesIn,
  outcomeText,
  overlaid,
  ROLES,
  shownChance,
  shownMean,
  TraitBook,
} from '#ui';
import { sentence } from '../controls/Notice.tsx';
import { solver } from '../odds/solver.ts';
import type { Question } from '../question/edits.ts';
import { latestLink, openQuestion, ruledBy } from '../question/links.ts';
import { useJob } from '../work/useJob.ts';
import type { Ruled } from './HouseRulesForm.tsx';

type Asked = Question['scenario'];

export const fightersIn = ({ fight }: Asked): string[] => [
  ...new Set(fight.flatMap((each) => ROLES.flatMap((role) => namesIn(each, role)))),
];

/** A trait as a unit would list it. */
const writtenAs = (trait: TraitRule) => (figureTaken(trait) ? `${trait.name} (1)` : trait.name);

export const withTrait = <Given extends Scenario>(scenario: Given, trait: TraitRule, to: readonly string[]): Given => ({
  ...scenario,
  units: scenario.units.map((unit) =>
    to.includes(unit.name) ? { ...unit, traits: [...unit.traits, writtenAs(trait)] } : unit,
  ),
});

/** Whether it already has a part in the question. */
export function isBorne(scenario: Asked, trait: TraitRule): boolean {
  const book = new TraitBook([], [trait], scenario.units);
  const fighting = scenario.units.filter(({ name }) => fightersIn(scenario).includes(name));
  const holders = fighting
    .flatMap((unit) => [unit, ...unit.members])
    .flatMap((each) => [each, ...(each.weapons ?? [])]);
  return trait.everyone === true || holders.some(({ traits }) => traits.some((each) => book.find(each)?.is.effects));
}

/** The question without a trait and with it. One that nobody has is tried on each side. */
function trialsOf(scenario: Asked, trait: TraitRule | undefined): { label: string; scenario: Asked }[] {
  const without = { label: 'Without it', scenario };
  if (!trait) return [without];
  // One that must be chosen is tried in use.
  const using = (fight: Fight) => ({ ...fight, use: [...((fight['use'] ?? []) as string[]), trait.name] });
  const fight = isOptional(trait) ? scenario.fight.map(using) : scenario.fight;
  const defined = { ...scenario, fight, traits: overlaid(scenario, { options: {}, traits: [trait] }).traits };
  if (isBorne(scenario, trait)) return [without, { label: 'With it', scenario: defined }];
  const sides = ROLES.flatMap((role) => namesIn(scenario.fight.at(-1)!, role).slice(0, 1));
  const figure = figureTaken(trait) ? ', X = 1' : '';
  return [
    without,
    ...sides.map((name) => ({ label: `On ${name}${figure}`, scenario: withTrait(defined, trait, [name]) })),
  ];
}

interface Props {
  readonly ruleset: Ruleset;
  /** The question in hand; or else the one last asked of the game is used. */
  readonly scenario: Asked | undefined;
  /** The rules that it joins. */
  readonly rules: Ruled;
  /** Nothing, while it cannot be read. */
  readonly trait: TraitRule | undefined;
}

/** What a trait does to the odds of a fight. */
export function TraitTrial({ ruleset, scenario, rules, trait }: Props) {
  const [last, setLast] = useState<Asked>();
  useEffect(() => {
    // Without a question, the form still works.
    if (!scenario)
      latestLink(ruleset.id)
        .then(openQuestion)
        .then(
          (question) => setLast(question.scenario),
          () => undefined,
        );
  }, [ruleset]);
  const asked = scenario ?? last;
  // The question last asked may have traits besides the house rules, and an earlier form of this one.
  const others = last?.traits.filter(({ name }) => name !== trait?.name) ?? [];
  const trials = asked && trialsOf(ruledBy({ ...asked, traits: others }, rules), trait);
  const { value, error, busy } = useJob(solver, 'trials', trials && [trials]);
  if (error instanceof Error) return <p className="help">No odds: {sentence(error.message.split('\n')[0]!)}</p>;
  if (!value) return undefined;
  const [{ odds: before, fights }] = value as [(typeof value)[number]];
  const outcomes = Object.keys(ruleset.question.outcomes).filter((each) =>
    value.some(({ odds }) => odds.outcomes[each]),
  );
  const hoped = outcomes.filter((each) => outcomeText(ruleset, each).favours === 'attacker');
  // One alone could fall as a better one rises.
  const shown = hoped.length > 0 ? hoped : outcomes.slice(0, 1);
  const measure = ['defender-damage', 'defender-losses'].find((name) => name in before.measures);
  return (
    <table className="trial" aria-label="Its effect on the odds" aria-busy={busy}>
      <thead>
        <tr>
          <td />
          {shown.map((outcome) => (
            <th key={outcome} scope="col">
              {outcomeText(ruleset, outcome, fights).label}
            </th>
          ))}
          {measure && <th scope="col">{measureLabel(measure, fights)}</th>}
        </tr>
      </thead>
      <tbody>
        {value.map(({ label, odds }) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            {shown.map((outcome) => (
              <td key={outcome}>{shownChance(odds.outcomes[outcome] ?? 0, odds.trials)}</td>
            ))}
            {measure && <td>{shownMean(odds.measures[measure] ?? {}, odds.trials)}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
