import './timeline.css';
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
}

export function Timeline({ step, first, last, at, text, onGo }: TimelineProps) {
  return (
    <div className="timeline" data-repeats>
      <Button kind="quiet" icon="back" label={`One ${step} back`} disabled={at <= first} onClick={() => onGo(at - 1)} />
      <input
        type="range"
        aria-label="Timeline"
        aria-valuetext={text}
        min={first}
        max={last}
        value={at}
        onChange={({ target }) => onGo(target.valueAsNumber)}
      />
      <Button kind="quiet" icon="next" label={`One ${step} on`} disabled={at >= last} onClick={() => onGo(at + 1)} />
    </div>
  );
}
