import { Button } from './Button.tsx';

export interface Kept {
  readonly id: string;
  readonly title: string;
  /** What kind of thing it is, and how it stands. */
  readonly about: string;
  readonly note: string;
  /** When it was last played. */
  readonly updated: number;
  readonly href: string;
  readonly onDelete: () => void;
}

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** Things that are stored, each to open or to delete. */
export function KeptList({ items }: { items: readonly Kept[] }) {
  return (
    <ul className="kept">
      {items.map(({ id, title, about, note, updated, href, onDelete }) => (
        <li key={id}>
          <a href={href}>
            <b>{title}</b>
            <span className="small">{note}</span>
            <span className="muted small">
              {about} · {WHEN.format(updated)}
            </span>
          </a>
          <Button kind="quiet" icon="bin" label={`Delete ${title}`} onClick={onDelete} />
        </li>
      ))}
    </ul>
  );
}
