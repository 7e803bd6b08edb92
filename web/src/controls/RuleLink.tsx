import { hrefOf } from '../shell/route.ts';

/** A rule's id, linked to its text. */
export function RuleLink({ game, id }: { game: string; id: string }) {
  return (
    <a className="rule-link" href={hrefOf('rules', [game, id])}>
      {id}
    </a>
  );
}

const RULE_ID = /\b([A-Z]{2,}(?:-[A-Z]+)*-\d+|HOUSE-[A-Z]+)\b/;

/** Text in which every rule id is a link. */
export function Cited({ game, text }: { game: string; text: string }) {
  return text.split(RULE_ID).map((part, index) => (index % 2 ? <RuleLink key={index} game={game} id={part} /> : part));
}
