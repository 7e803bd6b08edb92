import type { LogLine } from '#ui';
import { Timeline } from '../playing/Timeline.tsx';
import { Passage, type Telling } from './Log.tsx';

interface ReplayProps {
  readonly passages: readonly (readonly LogLine[])[];
  readonly telling: Telling;
  readonly at: number;
  readonly onGo: (at: number) => void;
}

/** A finished fight, a roll at a time. */
export function Replay({ passages, telling, at, onGo }: ReplayProps) {
  const lines = passages[at - 1];
  if (!lines) return undefined;
  return (
    <>
      <Timeline step="roll" first={1} last={passages.length} at={at} text={lines[0]!.text} onGo={onGo} />
      <div className="passage" aria-live="polite">
        <Passage lines={lines} telling={telling} />
      </div>
    </>
  );
}
