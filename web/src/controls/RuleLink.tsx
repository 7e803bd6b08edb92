import { hrefOf } from '../shell/route.ts';

/** A rule's id, linked to its text. */
export function RuleLink({ game, id }: { game: string; id: string }) {
  return (
    <a className="rule-link" href={hrefOf('rules', [game, id])}>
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
