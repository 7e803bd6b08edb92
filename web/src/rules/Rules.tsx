import './rules.css';
import { use, useEffect, useRef } from 'react';
import { isHouseRule, mentioning, OWN_TRAIT, plural, specialRulesOf, type RuleText } from '#ui';
import { Choices, TextBox } from '../controls/inputs.tsx';
import { Notice } from '../controls/Notice.tsx';
import { Cited } from '../controls/RuleLink.tsx';
import { GamePicker, gameOnce, isKnown, lastGame } from '../question/games.tsx';
import { hrefOf, navigate, useRoute } from '../shell/route.ts';

type Entry = Omit<RuleText, 'basis'> & { readonly basis?: RuleText['basis']; readonly name?: string };

const BASES = { core: 'Core', sourced: 'Sourced', house: 'House ruling' };

/** The ids that logs and explanations use for what the players themselves brought. */
const YOURS: readonly Entry[] = [
  { id: 'HOUSE-MISSION', text: 'Missions are ours: their deployment, their objectives and their scoring.' },
  { id: OWN_TRAIT, text: 'A trait of your own, defined under House rules. It bends the rolls that it names.' },
  {
    id: 'REFEREE',
    text: 'The referee corrected a roll, added a modifier or changed a unit. The log says which, and why.',
  },
];

function Rule({ game, rule: { id, basis, text }, wanted }: { game: string; rule: Entry; wanted: boolean }) {
  const item = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (!wanted) return;
    item.current?.focus({ preventScroll: true });
    requestAnimationFrame(() => item.current?.scrollIntoView({ block: 'center' }));
  }, [wanted]);
  const [theirs = '', ...ours] = basis === 'house' ? [text] : text.split(/(?=\bhouse[:,])/i);
  return (
    <li className="rule" ref={item} tabIndex={wanted ? -1 : undefined} aria-current={wanted || undefined}>
      <h3>
        {id}
        {basis && <span className={basis === 'house' ? 'badge house' : 'badge'}>{BASES[basis]}</span>}
        {ours.length > 0 && <span className="badge house">House clause</span>}
      </h3>
      <p>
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

export default function Rules() {
  const { path, params } = useRoute();
  const [game = lastGame(), wanted] = path;
  const known = isKnown(game);
  const ruleset = use(gameOnce(known ? game : lastGame()));
  const [words, only] = [params.get('find') ?? '', params.get('only') ?? ''];
  const filter = (changes: Record<string, string>) =>
    navigate(hrefOf('rules', [ruleset.id], { find: words, only, ...changes }), { replace: true });
  const listed: readonly Entry[] =
    only === 'special'
      ? specialRulesOf(ruleset)
      : only === 'house'
        ? ruleset.rules.filter(isHouseRule)
        : [...ruleset.rules, ...YOURS];
  const found = listed.filter(mentioning(ruleset, words));
  const missing = known
    ? wanted && !found.some(({ id }) => id === wanted) && `rule called ${wanted}`
    : `game called ${game}`;
  return (
    <div className="page narrow">
      <h1>Rules</h1>
      <div className="card rule-filters" role="search">
        <GamePicker game={ruleset.id} onChange={(id) => navigate(hrefOf('rules', [id], { find: words, only }))} />
        <TextBox
          label="Search"
          type="search"
          placeholder="A word or a rule id"
          value={words}
          onChange={(find) => filter({ find })}
        />
        <Choices
          label="Show"
          value={only}
          options={[
            { value: '', label: 'Every rule' },
            { value: 'house', label: 'House rulings' },
            { value: 'special', label: 'Special rules' },
          ]}
          onChange={(value) => filter({ only: value })}
        />
      </div>
      {missing && <Notice kind="warning">There is no {missing}.</Notice>}
      <p className="muted small">
        Unofficial, and in our own words. {ruleset.credit} Core and sourced rules are the authors’. House rulings and
        marked clauses are ours.
      </p>
      <h2 className="eyebrow" aria-live="polite">
        {found.length > 0 ? plural(found.length, 'rule') : 'No rule matches'}
      </h2>
      {found.length > 0 && (
        <ul className="card rule-list">
          {found.map((rule) => (
            <Rule key={rule.name ?? rule.id} game={ruleset.id} rule={rule} wanted={rule.id === wanted} />
          ))}
        </ul>
      )}
    </div>
  );
}
