import { createContext, type KeyboardEvent, use, useEffect, useEffectEvent, useRef, useState } from 'react';

/** What was typed, as a value; or what is wrong with it. */
export type Reading<Value> = { readonly value: Value } | { readonly wrong: string };

export interface Typing<Value> {
  readonly shown: string;
  readonly read: (typed: string) => Reading<Value>;
  readonly onChange: (value: Value) => void;
  /** Hands on each keystroke that reads. It suits a name, of which no part could be taken for a figure. */
  readonly eager?: boolean;
}

/** Makes every box within it `eager`, for a form that changes nothing until it is saved. */
export const Eagerly = createContext(false);

interface Draft<Value> {
  readonly typed: string;
  readonly reading: Reading<Value>;
  /** What was shown before any of it was typed. */
  readonly before: string;
  /** Once it has been refused and left: the figure that stands, whose change ends it. */
  readonly over?: string;
}

/**
 * Holds what is typed until Enter, or a move elsewhere, says that it is whole: the 1 of 12 is nobody's figure.
 * What is refused stays in view with its reason, and stops its form from being sent.
 */
export function useTyping<Value>({ shown, read, onChange, eager: given }: Typing<Value>) {
  const eager = use(Eagerly) || given;
  const input = useRef<HTMLInputElement>(null);
  const [draft, setDraft] = useState<Draft<Value>>();
  if (draft?.over !== undefined && draft.over !== shown) setDraft(undefined);
  const reading = draft?.reading;
  const wrong = reading && 'wrong' in reading ? reading.wrong : undefined;
  const finish = () => {
    if (!draft) return;
    if ('wrong' in draft.reading) return setDraft({ ...draft, over: shown });
    setDraft(undefined);
    if (!eager) onChange(draft.reading.value);
  };
  // A press on the board or behind a sheet takes no focus, and so causes no blur.
  const pressed = useEffectEvent(({ target }: PointerEvent) => target !== input.current && finish());
  const open = draft !== undefined;
  useEffect(() => {
    if (!open) return undefined;
    const listener = (event: PointerEvent) => pressed(event);
    document.addEventListener('pointerdown', listener, true);
    return () => document.removeEventListener('pointerdown', listener, true);
  }, [open]);
  useEffect(() => input.current?.setCustomValidity(wrong ?? ''), [wrong]);
  return {
    reading,
    // A box that has been emptied to type into is not wrong yet.
    wrong: draft?.typed || draft?.over !== undefined ? wrong : undefined,
    drop: () => setDraft(undefined),
    box: {
      ref: input,
      value: draft?.typed ?? shown,
      onBlur: finish,
      onKeyDown: ({ key }: KeyboardEvent) => (key === 'Enter' ? finish() : undefined),
      onChange: (typed: string) => {
        const next = read(typed);
        const before = draft?.before ?? shown;
        setDraft({ typed, reading: next, before });
        // A name that is rubbed out must not be left as its first letter.
        const standing = 'value' in next ? next : read(before);
        if (eager && 'value' in standing) onChange(standing.value);
      },
    },
  };
}
