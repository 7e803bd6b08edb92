import { useEffect, useMemo, useState } from 'react';
import type { Beat, Cast, Figure, Journey, Scene } from '#ui';
import type { Table } from './useTableGame.ts';

/** What has lately happened on the table, which stays marked until a person next acts. */
export interface Traces {
  readonly journeys: readonly Journey[];
  readonly fallen: readonly { readonly side: string; readonly figure: Figure }[];
}

export interface Playback {
  readonly scene: Scene;
  /** The beat being shown, and for how long. */
  readonly beat: Beat | undefined;
  readonly duration: number;
  /** How much of the log has been told. */
  readonly lines: number;
  readonly cast: Cast | undefined;
  readonly traces: Traces;
  readonly skip: () => void;
}

const NO_TRACES: Traces = { journeys: [], fallen: [] };
/** However much happens at once, such as a combat of many rounds, it is shown in about this long. */
const LONGEST_MS = 9000;
const lengthOf = ({ cast, journeys, fallen }: Beat) =>
  journeys.length > 0 ? 650 : cast ? 750 : fallen.length > 0 ? 400 : 0;

const prefersStillness = () => matchMedia('(prefers-reduced-motion: reduce)').matches;

function traced(before: Traces, beats: readonly Beat[]): Traces {
  return beats.reduce((traces, { journeys, fallen }) => {
    if (journeys.length + fallen.length === 0) return traces;
    const moved = new Set(journeys.map(({ unit }) => unit));
    return {
      journeys: [...traces.journeys.filter(({ unit }) => !moved.has(unit)), ...journeys].slice(-60),
      fallen: [...traces.fallen, ...fallen].slice(-30),
    };
  }, before);
}

/** Shows an update one beat after another, or all at once for those who prefer reduced motion. */
export function usePlayback({ update, version, cause }: Table): Playback {
  const beats = useMemo(() => update.beats.filter((beat) => lengthOf(beat) > 0), [update]);
  const start = () => (prefersStillness() ? beats.length : 0);
  const [state, setState] = useState({
    version,
    beats,
    at: start(),
    before: NO_TRACES,
    cast: undefined as Cast | undefined,
  });
  if (state.version !== version) {
    const afresh = cause === 'answer' || cause === 'undo' || cause === 'intervene';
    const cast = afresh ? undefined : (state.beats.findLast((beat) => beat.cast)?.cast ?? state.cast);
    setState({ version, beats, at: start(), before: afresh ? NO_TRACES : traced(state.before, state.beats), cast });
  }
  const { at, before } = state;
  const beat = state.beats[at];
  const haste = Math.min(1, LONGEST_MS / beats.reduce((sum, each) => sum + lengthOf(each), 1));
  // Moves are what a player most needs to follow, so they are hurried least.
  const duration = beat ? lengthOf(beat) * (beat.cast ? haste : Math.max(0.45, haste)) : 0;
  useEffect(() => {
    const timer = beat && setTimeout(() => setState((now) => ({ ...now, at: now.at + 1 })), duration);
    return () => clearTimeout(timer);
  }, [beat]);
  const shown = useMemo(() => state.beats.slice(0, at + 1), [state.beats, at]);
  return {
    scene: beat?.scene ?? update.scene,
    beat,
    duration,
    lines: beat?.lines ?? update.log.length,
    cast: shown.findLast((each) => each.cast)?.cast ?? state.cast,
    traces: useMemo(() => traced(before, shown), [before, shown]),
    skip: () => setState((now) => ({ ...now, at: now.beats.length })),
  };
}
