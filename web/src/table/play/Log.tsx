import { memo, type ReactNode, useLayoutEffect, useRef } from 'react';
import type { Layout, LogLine } from '#ui';
import { Button } from '../../controls/Button.tsx';
import { Cited } from '../../controls/RuleLink.tsx';
import type { Matter } from '../../playing/Intervene.tsx';
import { type Mark, Timeline } from '../../playing/Timeline.tsx';

interface LogProps {
  readonly layout: Layout;
  readonly log: readonly LogLine[];
  /** How many lines the table has played out, and the line that is being looked back at. */
  readonly told: number;
  readonly at: number | undefined;
  /** Where dice are real, each roll can be corrected. */
  readonly onCorrect: ((matter: Matter) => void) | undefined;
  readonly onScrub: (lines: number) => void;
  readonly marks: readonly Mark[] | undefined;
  /** Ends the timeline. */
  readonly children: ReactNode;
}

/** Only so many lines before and after the one in view are on the page. The timeline reaches the rest. */
const [BEFORE, AFTER] = [150, 40];

const Lines = memo(function Lines({
  layout,
  log,
  told,
  at,
  onCorrect,
}: Omit<LogProps, 'onScrub' | 'marks' | 'children'>) {
  const list = useRef<HTMLOListElement>(null);
  const now = at ?? told;
  const first = Math.max(0, now - BEFORE);
  useLayoutEffect(() => {
    const element = list.current!;
    const follow = () => {
      const current = element.querySelector<HTMLElement>('[aria-current]');
      element.scrollTop =
        at === undefined ? element.scrollHeight : (current?.offsetTop ?? 0) - element.clientHeight / 2;
    };
    // It is called at once, and again whenever the panel above takes more room or less.
    const observer = new ResizeObserver(follow);
    observer.observe(element);
    return () => observer.disconnect();
  }, [now, at, log]);
  return (
    <ol ref={list} className="table-lines" tabIndex={0} aria-label="What has happened" start={first + 1}>
      {log.slice(first, Math.min(told, now + AFTER)).map(({ text, rule, kind, entries }, offset) => (
        <li
          key={first + offset}
          className={first + offset >= now ? `${kind} later` : kind}
          aria-current={first + offset + 1 === at || undefined}
          data-line={first + offset + 1}
        >
          <span>{text}</span> <Cited game={layout.game} text={rule} />
          {onCorrect && kind === 'roll' && entries > 0 && (
            <Button
              kind="quiet"
              icon="edit"
              label={`Correct ${text}`}
              onClick={() => onCorrect({ about: 'earlier-roll', index: entries - 1, text })}
            />
          )}
        </li>
      ))}
      {told === 0 && <li className="muted">Nothing has happened yet.</li>}
    </ol>
  );
});

/** The story so far, with a timeline that shows the table as it stood at any line. */
export function Log({ onScrub, marks, children, ...props }: LogProps) {
  const { log, told, at } = props;
  const now = at ?? told;
  return (
    <section
      className="table-log"
      aria-label="Log"
      onClick={({ target }) => {
        const line = (target as Element).closest('a, button')
          ? undefined
          : (target as Element).closest('[data-line]')?.getAttribute('data-line');
        if (line) onScrub(Number(line));
      }}
    >
      <Timeline
        step="line"
        first={0}
        last={log.length}
        at={now}
        text={log[now - 1]?.text ?? 'The start'}
        onGo={onScrub}
        marks={marks}
      >
        {children}
      </Timeline>
      <Lines {...props} />
      <p className="unseen" aria-live="polite">
        {told === log.length && log.slice(-3).map(({ text }) => `${text}. `)}
      </p>
    </section>
  );
}
