import { use } from 'react';
import { isHouseRule, mentioning, plural, specialRulesOf } from '#ui';
import { Choices, TextBox } from '../controls/inputs.tsx';
import { Notice } from '../controls/Notice.tsx';
import { GamePicker, gameOnce, isKnown, lastGame } from '../question/games.tsx';
import { hrefOf, navigate, useRoute } from '../shell/route.ts';
import { type Entry, Rule, YOURS } from './Rule.tsx';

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
      {/* Over a phone's keyboard there is room only for what was found. */}
      {!words && (
        <p className="muted small">
          <b>{ruleset.name}.</b> {ruleset.credit} This account is unofficial, and in our own words. Core and sourced
          rules are the authors’. House rulings and marked clauses are ours.
        </p>
      )}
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
