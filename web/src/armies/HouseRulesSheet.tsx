import { use, useState } from 'react';
import { overlaid, packLink } from '#ui';
import { changedOptions, NO_RULES, type Ruled } from '../forms/HouseRulesForm.tsx';
import { RulesSheet } from '../forms/RulesSheet.tsx';
import { gameOnce } from '../question/games.tsx';
import { latestLink, openQuestion, rememberQuestion, ruledBy } from '../question/links.ts';
import { useEditing } from '../store/useEditing.ts';
import { recordOf } from './house-rules.ts';
import { reader } from './reader.ts';

/** The options and traits that the user plays a game with. */
export function HouseRulesSheet({ game, onClose }: { game: string; onClose: () => void }) {
  const ruleset = use(gameOnce(game));
  const { opened, unsaved, error } = useEditing('house-rules', game);
  const [edited, setEdited] = useState<{ from: unknown; rules: Ruled }>();
  if (error) throw error;
  if (!opened) return undefined;
  const rules = (edited?.from === opened ? edited.rules : opened.record) ?? NO_RULES;
  const change = async (changed: Ruled) => {
    setEdited({ from: opened, rules: changed });
    await opened.save(recordOf(ruleset, changed));
    // The question in hand follows, and loses the traits that have gone.
    const { scenario } = await openQuestion(await latestLink(game));
    const traits = scenario.traits.filter(({ name }) => !rules.traits.some((trait) => trait.name === name));
    rememberQuestion(game, packLink(ruledBy({ ...scenario, traits }, changed)));
  };
  return (
    <RulesSheet
      title={`House rules for ${ruleset.name}`}
      ruleset={ruleset}
      value={rules}
      exported={{ options: changedOptions(ruleset, rules.options), traits: rules.traits }}
      name="house-rules"
      unsaved={unsaved}
      onChange={change}
      read={async (file) => overlaid(rules, await reader.run('houseRules', file, game))}
      onClose={onClose}
    />
  );
}
