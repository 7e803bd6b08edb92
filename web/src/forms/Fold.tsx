import './forms.css';
import { type ReactNode, useState } from 'react';
import { Icon } from '../controls/Icon.tsx';

interface FoldProps {
  readonly title: string;
  /** What is inside, for reading while it is shut. */
  readonly note?: string;
  readonly startOpen?: boolean;
  readonly children: ReactNode;
}

/** A part of a form that stays out of the way until it is wanted. */
export function Fold({ title, note, startOpen = false, children }: FoldProps) {
  const [open, setOpen] = useState(startOpen);
  return (
    <details className="fold" open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <span className="grow">
          {title} {note && <span className="fold-note">{note}</span>}
        </span>
        <Icon name="down" />
      </summary>
      {open && <div className="stack">{children}</div>}
    </details>
  );
}
