import { use, useEffect, useRef } from 'react';
import { ruleAsked } from '../controls/RuleLink.tsx';
import { Sheet } from '../controls/Sheet.tsx';
import { gameName, gameOnce, isKnown } from '../question/games.tsx';
import { hrefOf, samePage, useRoute } from '../shell/route.ts';
import { Rule, YOURS } from './Rule.tsx';

const close = () => ruleAsked.set(undefined);

/** One rule, over whatever cited it. */
export default function RuleSheet({ game, id }: { game: string; id: string }) {
  const rules = isKnown(game) ? use(gameOnce(game)).rules : [];
  const rule = [...rules, ...YOURS].find((each) => each.id === id);
  const route = useRoute();
  const opened = useRef(route);
  useEffect(() => {
    if (!samePage(route, opened.current)) close();
  }, [route]);
  const footer = (
    <a className="button" href={hrefOf('rules', [game, id])}>
      All the rules
    </a>
  );
  return (
    <Sheet title={`A rule of ${gameName(game)}`} footer={footer} done onClose={close}>
      <ul aria-live="polite">
        {rule ? <Rule game={game} rule={rule} wanted={false} /> : <li>There is no rule called {id}.</li>}
      </ul>
    </Sheet>
  );
}
