import { type RefObject, useEffect, useState } from 'react';

type Watched = RefObject<HTMLElement | null>;

/** Whether the top of an element, where its gist is, has been scrolled out of sight. */
export function useScrolledAway(element: Watched): boolean {
  const [away, setAway] = useState(false);
  useEffect(() => {
    const check = () => setAway((element.current?.getBoundingClientRect().top ?? 0) < -60);
    addEventListener('scroll', check, { passive: true });
    return () => removeEventListener('scroll', check);
  }, [element]);
  return away;
}

/** Keeps the control that was last touched under the thumb, when the answer above it grows or shrinks. */
export function useSteadyControls(answer: Watched): void {
  useEffect(() => {
    let held: { control: Element; top: number } | undefined;
    const topOf = (element: Element) => element.getBoundingClientRect().top + scrollY;
    const hold = ({ target }: Event) => {
      const control = target instanceof Element && !target.closest('dialog, .verdict') && target.closest('.card');
      held = control ? { control, top: topOf(control) } : undefined;
    };
    const observer = new ResizeObserver(() => {
      if (!held?.control.isConnected) return;
      const top = topOf(held.control);
      scrollBy(0, top - held.top);
      held.top = top;
    });
    observer.observe(answer.current!);
    addEventListener('pointerdown', hold);
    return () => {
      observer.disconnect();
      removeEventListener('pointerdown', hold);
    };
  }, [answer]);
}
