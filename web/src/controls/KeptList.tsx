import { Button } from './Button.tsx';

export interface Kept {
  readonly id: string;
  readonly title: string;
  readonly note: string;
  readonly href: string;
  readonly onDelete: () => void;
}

/** Things that are stored, each to open or to delete. */
export function KeptList({ items }: { items: readonly Kept[] }) {
  return (
    <ul className="kept">
      {items.map(({ id, title, note, href, onDelete }) => (
        <li key={id}>
          <a href={href}>
            <b>{title}</b>
            <span className="muted small">{note}</span>
          </a>
          <Button kind="quiet" icon="bin" label={`Delete ${title}`} onClick={onDelete} />
        </li>
      ))}
    </ul>
  );
}
