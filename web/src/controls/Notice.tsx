import { type ReactNode, useEffect, useRef } from 'react';
import { capital, describeProblem, InputError, Refusal } from '#ui';
import { Icon } from './Icon.tsx';
import { RuleLink } from './RuleLink.tsx';
import { inScreenWords } from './screen-words.ts';

interface NoticeProps {
  readonly kind?: 'info' | 'warning' | 'error';
  readonly title?: string | undefined;
  /** What has just happened, which may have been far from here. Each new one is scrolled into view. */
  readonly news?: unknown;
  readonly children?: ReactNode;
}

export function Notice({ kind = 'info', title, news, children }: NoticeProps) {
  const notice = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (news) notice.current!.scrollIntoView({ block: 'nearest' });
  }, [news]);
  return (
    <div ref={notice} className={`notice ${kind}`} role={kind === 'error' ? 'alert' : undefined}>
      <Icon name={kind === 'info' ? 'info' : 'warning'} />
      <div className="stack grow">
        {title && <strong>{title}</strong>}
        {children}
      </div>
    </div>
  );
}

/** What must be read before the figures below it. */
export function Warnings({ warnings = [] }: { warnings: readonly string[] | undefined }) {
  return warnings.map((warning) => (
    <Notice kind="warning" key={warning}>
      <p>{warning}</p>
    </Notice>
  ));
}

/** The library's messages are clauses. */
export const sentence = (clause: string): string => `${capital(clause)}${/[.?!]$/.test(clause) ? '' : '.'}`;

export const messageOf = (error: unknown): string => (error instanceof Error && error.message) || String(error);

const MOST_PROBLEMS = 12;

interface TroubleProps {
  readonly error: unknown;
  /** For the link to a refusal's rule. */
  readonly game?: string;
  readonly title?: string;
  /** It follows what is being edited, so the page must not jump to it. */
  readonly live?: boolean;
  readonly children?: ReactNode;
}

/** Whatever was thrown, in words: a refusal with its rule, or every problem with the input. */
export function Trouble({ error, game, title, live, children }: TroubleProps) {
  const lines =
    error instanceof InputError ? error.problems.map(describeProblem).map(inScreenWords) : [messageOf(error)];
  return (
    <Notice kind="error" title={title} news={!live && error}>
      {error instanceof Refusal ? (
        <p>
          {sentence(error.reason)} {game ? <RuleLink game={game} id={error.rule} /> : error.rule}
        </p>
      ) : (
        lines.slice(0, MOST_PROBLEMS).map((line, index) => <p key={index}>{line}</p>)
      )}
      {lines.length > MOST_PROBLEMS && <p>… and {lines.length - MOST_PROBLEMS} more.</p>}
      {children}
    </Notice>
  );
}
