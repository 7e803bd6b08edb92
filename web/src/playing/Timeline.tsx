import './timeline.css';
import type { ReactNode } from 'react';
import { Button } from '../controls/Button.tsx';

interface TimelineProps {
  /** What it steps by, such as "line". */
  readonly step: string;
  readonly first: number;
  readonly last: number;
  readonly at: number;
  /** What happened there, for a screen reader. */
  readonly text: string;
  readonly onGo: (at: number) => void;
  /** Places to go straight to, which are numbered in this order. */
  readonly marks?: readonly Mark[] | undefined;
  /** Follows the controls. */
  readonly children?: ReactNode;
}

export interface Mark {
  readonly at: number;
  readonly label: string;
  readonly isShown: boolean;
  readonly onPick: () => void;
}

/** Each mark stands over its place, or as near as it can without covering another. */
function Marks({ marks, first, last }: { marks: readonly Mark[]; first: number; last: number }) {
  const inOrder = marks.toSorted((a, b) => a.at - b.at);
  const leftOf = (place: number) => {
    const clearOfEarlier = inOrder
      .slice(0, place + 1)
      .map(({ at }, index) => `${(100 * (at - first)) / (last - first)}% + ${place - index} * var(--mark)`);
    return `min(max(${clearOfEarlier.join()}), 100% - ${marks.length - 1 - place} * var(--mark))`;
  };
  return (
    <div className="timeline-marks">
      {inOrder.map((mark, place) => (
        <button
          key={place}
          type="button"
          style={{ left: leftOf(place) }}
          aria-label={mark.label}
          aria-current={mark.isShown}
          onClick={mark.onPick}
        >
          <i className="timeline-number">{marks.indexOf(mark) + 1}</i>
        </button>
      ))}
    </div>
  );
}

export function Timeline({ step, first, last, at, text, onGo, marks = [], children }: TimelineProps) {
  return (
    <div className="timeline" data-repeats>
      <Button kind="quiet" icon="back" label={`One ${step} back`} disabled={at <= first} onClick={() => onGo(at - 1)} />
      <div className="timeline-track">
        {marks.length > 0 && <Marks marks={marks} first={first} last={last} />}
        <input
          type="range"
          aria-label="Timeline"
          aria-valuetext={text}
          min={first}
          max={last}
          value={at}
          onChange={({ target }) => onGo(target.valueAsNumber)}
        />
      </div>
      <Button kind="quiet" icon="next" label={`One ${step} on`} disabled={at >= last} onClick={() => onGo(at + 1)} />
      {children}
    </div>
  );
}
