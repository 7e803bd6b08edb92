import type { Ruleset } from 'affray';
import { type ReactNode, useEffect, useRef } from 'react';
import { capital, outcomeText, type WaitingForRoll } from '#ui';
import { Button } from '../controls/Button.tsx';
import { RuleLink } from '../controls/RuleLink.tsx';
import { DiceEntry } from '../playing/DiceEntry.tsx';
import type { Act } from './referee.thread.ts';
import type { View } from './threads.ts';

interface PromptProps {
  readonly ruleset: Ruleset;
  readonly view: View;
  readonly roleOf: (side: string) => string;
  readonly onDo: (act: Act) => void;
  /** Whether the roll or choice is for another device to make. */
  readonly isElsewhere: boolean;
  readonly above: ReactNode;
  readonly children: ReactNode;
}

/** The roll without its roller's name, and then what bends it. */
function callOf({ text, unit }: WaitingForRoll): [string, string | undefined] {
  const call = text.replace(`${unit}: `, '');
  const [, needs = call, bends] = /^(.*, needing .*?) \((.+)\)$/.exec(call) ?? [];
  return [needs, bends];
}

/** Whose roll or choice it is, and what is needed; or how it ended. */
export function Prompt({
  ruleset,
  view: { waiting, scenario, link },
  roleOf,
  onDo,
  isElsewhere,
  above,
  children,
}: PromptProps) {
  const [card, first] = [useRef<HTMLElement>(null), useRef(link)];
  useEffect(() => {
    if (link === first.current || !card.current) return;
    // The button that was pressed may have gone, and a keyboard should not have to start again from the top.
    if (document.activeElement === document.body) card.current.focus({ preventScroll: true });
    // It may also lie far below, as "Fight it again" does.
    if (card.current.getBoundingClientRect().top < 0) card.current.scrollIntoView();
  }, [link]);
  const ending = waiting.kind === 'over' ? outcomeText(ruleset, waiting.outcome, scenario.fight) : undefined;
  const side = waiting.kind === 'over' ? ending!.favours : roleOf(waiting.side);
  const choosers = waiting.kind === 'choice' ? scenario.units.filter((unit) => unit.side === waiting.side) : [];
  const chooser = choosers.length === 1 ? choosers[0]!.name : `The ${side}`;
  const [words, bends] =
    waiting.kind === 'over' ? [ending!.label] : waiting.kind === 'roll' ? callOf(waiting) : [waiting.text];
  return (
    <section className="card stack prompt" data-side={side} aria-label="Now" tabIndex={-1} ref={card}>
      {above}
      <div className="field" aria-live="polite" aria-atomic="true">
        <div className="row apart">
          <span className="eyebrow">
            {waiting.kind === 'roll'
              ? `${waiting.unit} to roll`
              : ending
                ? 'The fight is over'
                : `${chooser} to choose`}
          </span>
          {waiting.kind !== 'over' && <RuleLink game={ruleset.id} id={waiting.rule} />}
        </div>
        <h2>
          {words}
          {bends && <span className="kit"> {bends}</span>}
        </h2>
      </div>
      {isElsewhere && waiting.kind !== 'over' && <p className="muted">Waiting for {capital(waiting.side)}.</p>}
      {!isElsewhere && waiting.kind === 'roll' && (
        <DiceEntry moment={link} roll={waiting} onRoll={(thrown) => onDo({ do: 'roll', thrown })} />
      )}
      {!isElsewhere && waiting.kind === 'choice' && (
        <div className="answers">
          {waiting.options.map(({ answer, label, usual }, index) => (
            <Button key={index} kind={usual ? 'primary' : undefined} onClick={() => onDo({ do: 'choose', answer })}>
              {label}
            </Button>
          ))}
          {!waiting.options.some(({ usual }) => usual) && (
            <Button kind="primary" onClick={() => onDo({ do: 'choose' })}>
              Leave it to the app
            </Button>
          )}
        </div>
      )}
      {children}
    </section>
  );
}
