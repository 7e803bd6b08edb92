import './outcomes.css';
import type { Chances, Fight, Ruleset } from 'affray';
import type { CSSProperties } from 'react';
import { outcomeText, percent, shownChance } from '#ui';

interface OutcomeProps {
  readonly ruleset: Ruleset;
  readonly outcomes: Chances;
  /** For the names in the labels. */
  readonly fights?: readonly Fight[] | undefined;
  /** How many it was sampled from, unless it is exact. */
  readonly trials?: number | undefined;
}

const ORDER = ['attacker', 'neither', 'defender'];
/** A chance below this is mentioned in small print. */
const SLIM = 0.01;
const SHADES = ['100%', '70%', '44%', '26%'];

/** The attacker's outcomes first and the defender's last. Those of one side are told apart by shade. */
export function sharesOf({ ruleset, outcomes, fights, trials }: OutcomeProps, among = Object.keys(outcomes)) {
  const declared = Object.keys(ruleset.question.outcomes);
  const all = among
    .map((outcome) => ({ outcome, chance: outcomes[outcome] ?? 0, ...outcomeText(ruleset, outcome, fights) }))
    .toSorted(
      (a, b) =>
        ORDER.indexOf(a.favours) - ORDER.indexOf(b.favours) ||
        declared.indexOf(a.outcome) - declared.indexOf(b.outcome),
    );
  return all.map((share) => {
    const kin = all.filter(({ favours }) => favours === share.favours);
    // The strongest shades are at the two ends of the bar.
    const shade = SHADES[(share.favours === 'defender' ? kin.toReversed() : kin).indexOf(share)] ?? SHADES.at(-1)!;
    const style = { '--shade': shade } as CSSProperties;
    return { ...share, shade, shown: shownChance(share.chance, trials), paint: { 'data-side': share.favours, style } };
  });
}

/** `among` keeps the shades the same in bars that stand side by side. */
export function OutcomeBar({ among, slim, ...props }: OutcomeProps & { among?: string[]; slim?: boolean }) {
  const shares = sharesOf(props, among).filter(({ chance }) => chance > 0);
  const words = shares.map(({ label, shown }) => `${label} ${shown}`).join(', ');
  return (
    <span className={slim ? 'outcome-bar slim' : 'outcome-bar'} role="img" aria-label={words} title={words}>
      {shares.map(({ outcome, chance, paint }) => (
        <span key={outcome} className="swatch" {...paint} style={{ ...paint.style, flexGrow: chance * 1000 }} />
      ))}
    </span>
  );
}

export function OutcomeKey({
  intervals,
  ...props
}: OutcomeProps & { intervals?: Readonly<Record<string, readonly number[]>> }) {
  return (
    <ul className="outcome-key" aria-label="Outcomes">
      {sharesOf(props).map(({ outcome, label, chance, shown, paint }) => (
        <li className={chance < SLIM ? 'slim' : undefined} key={outcome} data-side={paint['data-side']}>
          <b>{shown}</b>{' '}
          <span>
            <i className="swatch" {...paint} />
            {label}
          </span>
          {intervals?.[outcome] && <small>{intervals[outcome].map((end) => percent(end)).join(' to ')}</small>}
        </li>
      ))}
    </ul>
  );
}
