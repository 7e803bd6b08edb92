import './overlays.css';
import { type ComponentProps, type ReactNode, useEffect, useId, useRef, useState } from 'react';
import { catchBack, onBack } from '../shell/history.ts';
import { hold } from '../shell/holds.ts';
import { useRoute } from '../shell/route.ts';
import { Signal } from '../shell/signal.ts';
import { Button } from './Button.tsx';

/** The frontmost is last. Whatever is outside it can be neither seen nor touched. */
export const openSheets = new Signal<readonly HTMLDialogElement[]>([]);

const refusedIn = (sheet: Element | null) => sheet?.querySelector<HTMLInputElement>('input:invalid');

interface SheetProps {
  readonly title: string;
  readonly children: ReactNode;
  readonly footer?: ReactNode;
  /** Ends the footer with a Done button. */
  readonly done?: boolean;
  /** Closing waits for this to end. */
  readonly saving?: boolean;
  /** Why something here is not saved. Closing then asks first. */
  readonly unsaved?: string | undefined;
  readonly onClose: () => void;
}

/** A modal dialog, open for as long as it is rendered, which Back closes. On a phone it rises from the bottom, under the thumb. */
export function Sheet({ title, children, footer, done, saving, unsaved, onClose }: SheetProps) {
  const [dialog, id] = [useRef<HTMLDialogElement>(null), useId()];
  useEffect(() => {
    const [opener, sheet] = [document.activeElement, dialog.current!];
    sheet.showModal();
    openSheets.set([...openSheets.value, sheet]);
    return () => {
      // Several may have gone at once.
      openSheets.set(openSheets.value.filter(({ isConnected }) => isConnected));
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);
  useEffect(() => hold({ unsaved }), [unsaved]);

  const [leaving, setLeaving] = useState(false);
  const [asking, setAsking] = useState<string>();
  const leave = () => {
    // A box hands on what was typed as it loses the focus, which neither Escape nor a tap always takes.
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    setLeaving(true);
  };
  useEffect(() => onBack(leave), []);
  useEffect(catchBack, [useRoute()]);
  useEffect(() => {
    if (!leaving || saving) return;
    setLeaving(false);
    const refused = refusedIn(dialog.current);
    const reason = refused ? `${refused.labels?.[0]?.textContent}: ${refused.validationMessage}` : unsaved;
    if (reason) setAsking(reason);
    else onClose();
  }, [leaving, saving]);
  return (
    <dialog
      ref={dialog}
      className="sheet"
      aria-labelledby={id}
      onCancel={(event) => {
        if (event.target !== event.currentTarget || !event.cancelable) return;
        event.preventDefault();
        leave();
      }}
      // A second Escape, or a phone's Back, closes it whether or not it agrees.
      onClose={({ target, currentTarget }) => {
        if (target !== currentTarget) return;
        currentTarget.showModal();
        leave();
      }}
      onMouseDown={({ target, currentTarget }) => target === currentTarget && leave()}
    >
      <div className="sheet-head row apart">
        <h2 id={id}>{title}</h2>
        <Button kind="quiet" icon="close" label="Close" onClick={leave} />
      </div>
      <div className="sheet-body stack loose">{children}</div>
      {(footer || done) && (
        <div className="sheet-foot row">
          {footer}
          {done && (
            <Button kind="primary" onClick={leave}>
              Done
            </Button>
          )}
        </div>
      )}
      {asking && <Discard unsaved={asking} onDiscard={onClose} onClose={() => setAsking(undefined)} />}
    </dialog>
  );
}

/** Acts on what a sheet holds. While a figure there is refused it points to that, and never uses the one before. */
export function SheetAction({ onClick, ...rest }: ComponentProps<typeof Button> & { onClick: () => void }) {
  return (
    <Button
      kind="primary"
      {...rest}
      onClick={({ currentTarget }) => {
        const refused = refusedIn(currentTarget.closest('dialog'));
        if (refused) refused.reportValidity();
        else onClick();
      }}
    />
  );
}

interface DiscardProps {
  readonly unsaved: string;
  readonly onDiscard: () => void;
  readonly onClose: () => void;
}

export function Discard({ unsaved, onDiscard, onClose }: DiscardProps) {
  const footer = (
    <>
      <Button kind="danger" onClick={() => (onClose(), onDiscard())}>
        Discard
      </Button>
      <Button kind="primary" onClick={onClose}>
        Keep editing
      </Button>
    </>
  );
  return (
    <Sheet title="Discard what is not saved?" footer={footer} onClose={onClose}>
      <p>{unsaved}</p>
    </Sheet>
  );
}
