import type { MouseEvent } from 'react';
import { hrefOf, route } from '../shell/route.ts';
import { Signal } from '../shell/signal.ts';

/** The rule that is shown over the page. It is kept apart from its link, which may go as a game plays on. */
export const ruleAsked = new Signal<{ readonly game: string; readonly id: string } | undefined>(undefined);

/** A rule's id, which shows its text without leaving the page. For a new tab it is a plain link. */
export function RuleLink({ game, id }: { game: string; id: string }) {
  const show = (event: MouseEvent) => {
    if (route.value.screen === 'rules' || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    ruleAsked.set({ game, id });
  };
  return (
    <a className="rule-link" href={hrefOf('rules', [game, id])} onClick={show}>
      {id}
    </a>
  );
}

const MARKED = /(`[^`]+`|\b[A-Z]{2,}(?:-[A-Z]+)*-\d+\b|\bHOUSE-[A-Z]+\b)/;

/** Text in which every rule id is a link, and a `key` stands out. */
export function Cited({ game, text }: { game: string; text: string }) {
  return text.split(MARKED).map((part, index) => {
    if (index % 2 === 0) return part;
    return part.startsWith('`') ? (
      <i key={index}>{part.slice(1, -1)}</i>
    ) : (
      <RuleLink key={index} game={game} id={part} />
    );
  });
}
