import { use, useState } from 'react';
import { overlaid, packLink } from '#ui';
import { Button, FileButton } from '../controls/Button.tsx';
import { Trouble } from '../controls/Notice.tsx';
import { download } from '../controls/sharing.ts';
import { Sheet } from '../controls/Sheet.tsx';
import { changedOptions, HouseRulesForm, type Ruled } from '../forms/HouseRulesForm.tsx';
import { gameOnce } from '../question/games.tsx';
import { latestLink, openQuestion, rememberQuestion, ruledBy } from '../question/links.ts';
import { keepRules, NO_RULES } from './keeping.ts';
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
  const [error, setError] = useState<unknown>();
  const change = async (changed: Ruled) => {
    setRules(changed);
    setError(undefined);
    await keepRules(ruleset, changed);
    // The question in hand follows, and loses the traits that have gone.
    const { scenario } = await openQuestion(await latestLink(game));
    const traits = scenario.traits.filter(({ name }) => !rules.traits.some((trait) => trait.name === name));
    rememberQuestion(game, packLink(ruledBy({ ...scenario, traits }, changed)));
  };
  const file = { version: 1, game, options: changedOptions(ruleset, rules.options), traits: rules.traits };
  const footer = (
    <>
      {error !== undefined && <Trouble error={error} />}
      <FileButton
        onFiles={([picked]) =>
          void reader
            .run('houseRules', picked!, game)
            .then((read) => change(overlaid(rules, read)))
            .catch(setError)
        }
      >
        Import
      </FileButton>
      <Button icon="download" onClick={() => download(`${game}-house-rules.json`, JSON.stringify(file, undefined, 2))}>
        Export
      </Button>
      <Button kind="primary" onClick={onClose}>
        Done
      </Button>
    </>
  );
  return (
    <Sheet title={`House rules: ${ruleset.name}`} footer={footer} onClose={onClose}>
      <HouseRulesForm ruleset={ruleset} value={rules} onChange={(changed) => void change(changed).catch(setError)} />
    </Sheet>
  );
}
