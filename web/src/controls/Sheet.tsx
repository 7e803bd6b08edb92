import './overlays.css';
import { type ReactNode, useEffect, useId, useRef } from 'react';
import { Button } from './Button.tsx';

interface SheetProps {
  readonly title: string;
  readonly children: ReactNode;
  readonly footer?: ReactNode;
  readonly onClose: () => void;
}

/** A modal dialog, open for as long as it is rendered. On a phone it rises from the bottom, under the thumb. */
export function Sheet({ title, children, footer, onClose }: SheetProps) {
  const [dialog, id] = [useRef<HTMLDialogElement>(null), useId()];
  useEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    return () => {
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);
  return (
    <dialog
      ref={dialog}
      className="sheet"
      aria-labelledby={id}
      onClose={({ target, currentTarget }) => target === currentTarget && onClose()}
      onMouseDown={({ target, currentTarget }) => target === currentTarget && onClose()}
    >
      <div className="sheet-head row apart">
        <h2 id={id}>{title}</h2>
        <Button kind="quiet" icon="close" label="Close" onClick={onClose} />
      </div>
      <div className="sheet-body stack loose">{children}</div>
      {footer && <div className="sheet-foot row">{footer}</div>}
    </dialog>
  );
}
