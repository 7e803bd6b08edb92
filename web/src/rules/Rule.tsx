import './rules.css';
import { useEffect, useRef } from 'react';
import { OWN_TRAIT, type RuleText } from '#ui';
import { Cited } from '../controls/RuleLink.tsx';

export type Entry = Omit<RuleText, 'basis'> & { readonly basis?: RuleText['basis']; readonly name?: string };

const BASES = { core: 'Core', sourced: 'Sourced', house: 'House ruling' };

/** The ids that logs and explanations use for what the players themselves brought. */
export const YOURS: readonly Entry[] = [
  { id: 'HOUSE-MISSION', text: 'Missions are ours: their deployment, their objectives and their scoring.' },
  { id: OWN_TRAIT, text: 'A trait of your own, defined under House rules. It bends the rolls that it names.' },
  {
    id: 'REFEREE',
    text: 'The referee corrected a roll, added a modifier or changed a unit. The log says which, and why.',
  },
];

export function Rule({
  game,
  rule: { id, basis, text, name },
  wanted,
}: {
  game: string;
  rule: Entry;
  wanted: boolean;
}) {
  const item = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (!wanted) return;
    item.current?.focus({ preventScroll: true });
    requestAnimationFrame(() => item.current?.scrollIntoView({ block: 'center' }));
  }, [wanted]);
  // A special rule is looked up by its name, with which its text begins.
  const called = name ? text.slice(0, text.indexOf(': ', name.length) + 1) : '';
  const rest = text.slice(called.length);
  const [theirs = '', ...ours] = basis === 'house' ? [rest] : rest.split(/(?=\bhouse[:,])/i);
  return (
    <li className="rule" ref={item} tabIndex={wanted ? -1 : undefined} aria-current={wanted || undefined}>
      <h3>
        {id}
        {basis && <span className={basis === 'house' ? 'badge house' : 'badge'}>{BASES[basis]}</span>}
        {ours.length > 0 && <span className="badge house">House clause</span>}
      </h3>
      <p>
        {called && <b>{called}</b>}
        <Cited game={game} text={theirs} />
        {ours.length > 0 && (
          <mark>
            <Cited game={game} text={ours.join('')} />
          </mark>
        )}
      </p>
    </li>
  );
}
