import { use, useState } from 'react';
import { overlaid, packLink } from '#ui';
import { changedOptions, NO_RULES, type Ruled } from '../forms/HouseRulesForm.tsx';
import { RulesSheet } from '../forms/RulesSheet.tsx';
import { gameOnce } from '../question/games.tsx';
import { latestLink, openQuestion, rememberQuestion, ruledBy } from '../question/links.ts';
import { keepRules } from './keeping.ts';
import { reader } from './reader.ts';

/** The options and traits that the user plays a game with. */
export function HouseRulesSheet({
  game,
  stored,
  onClose,
}: {
  game: string;
  stored: Ruled | undefined;
  onClose: () => void;
}) {
  const ruleset = use(gameOnce(game));
  const [rules, setRules] = useState<Ruled>(stored ?? NO_RULES);
  const change = async (changed: Ruled) => {
    setRules(changed);
    await keepRules(ruleset, changed);
    // The question in hand follows, and loses the traits that have gone.
    const { scenario } = await openQuestion(await latestLink(game));
    const traits = scenario.traits.filter(({ name }) => !rules.traits.some((trait) => trait.name === name));
    rememberQuestion(game, packLink(ruledBy({ ...scenario, traits }, changed)));
  };
  return (
    <RulesSheet
      title={`House rules: ${ruleset.name}`}
      ruleset={ruleset}
      value={rules}
      exported={{ options: changedOptions(ruleset, rules.options), traits: rules.traits }}
      name="house-rules"
      onChange={change}
      read={async (file) => overlaid(rules, await reader.run('houseRules', file, game))}
      onClose={onClose}
    />
  );
}
