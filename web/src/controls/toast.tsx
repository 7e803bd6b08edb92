import './overlays.css';
import { createPortal } from 'react-dom';
import { Signal, useSignal } from '../shell/signal.ts';
import { openSheets } from './Sheet.tsx';

interface Toast {
  readonly text: string;
  readonly action?: { readonly label: string; run(): void } | undefined;
}

const showing = new Signal<Toast | undefined>(undefined);

/** Says something in passing. With an action, such as Undo, it stays longer. */
export function toast(text: string, action?: Toast['action']): void {
  const shown = { text, action };
  showing.set(shown);
  setTimeout(() => showing.value === shown && showing.set(undefined), action ? 12_000 : 4000);
}

export function Toasts() {
  const { text, action } = useSignal(showing) ?? {};
  const act = () => {
    showing.set(undefined);
    action?.run();
  };
  const sheet = useSignal(openSheets).at(-1);
  const toasts = (
    <div className="toasts" role="status">
      {text && (
        <div className="toast">
          {text}
          {action && <button onClick={act}>{action.label}</button>}
        </div>
      )}
    </div>
  );
  return sheet ? createPortal(toasts, sheet) : toasts;
}
