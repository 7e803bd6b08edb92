import './outcomes.css';
import type { Chances, Fight, Ruleset } from 'affray';
import { outcomeText, percent, shownChance } from 'affray/ui';
import type { CSSProperties } from 'react';

interface OutcomeProps {
  readonly ruleset: Ruleset;
  readonly outcomes: Chances;
  /** For the names in the labels. */
  readonly fight?: Fight | undefined;
  readonly sampled?: boolean;
}

const ORDER = ['attacker', 'neither', 'defender'];
const SHADES = ['100%', '62%', '36%', '20%'];

/** The attacker's outcomes first and the defender's last. Those of one side are told apart by shade. */
export function sharesOf({ ruleset, outcomes, fight, sampled = false }: OutcomeProps, among = Object.keys(outcomes)) {
  const declared = Object.keys(ruleset.question.outcomes);
  const all = among
    .map((outcome) => ({ outcome, chance: outcomes[outcome] ?? 0, ...outcomeText(ruleset, outcome, fight) }))
    .toSorted(
      (a, b) =>
        ORDER.indexOf(a.favours) - ORDER.indexOf(b.favours) ||
        declared.indexOf(a.outcome) - declared.indexOf(b.outcome),
    );
  return all.map((share) => {
    const rank = all.filter(({ favours }) => favours === share.favours).indexOf(share);
    const style = { '--shade': SHADES[rank] ?? SHADES.at(-1) } as CSSProperties;
    return { ...share, shown: shownChance(share.chance, sampled), paint: { 'data-side': share.favours, style } };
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
      {sharesOf(props).map(({ outcome, label, shown, paint }) => (
        <li key={outcome} data-side={paint['data-side']}>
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
