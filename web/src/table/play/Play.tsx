import './guides.css';
import './play.css';
import type { Leeway, UnitView } from '#ui';
import { useEffect, useMemo, useRef, useState } from 'react';
import { Notice, Trouble } from '../../controls/Notice.tsx';
import { Board, type BoardHandle } from '../board/Board.tsx';
import { Labels, Objectives } from '../board/Labels.tsx';
import { Mat } from '../board/Mat.tsx';
import { Models } from '../board/Models.tsx';
import { boxOfFigures, cornersOfTable, extentOf, planeOf, polygon } from '../board/plane.ts';
import type { TableRecord } from '../records.ts';
import { DiceTray } from './DiceTray.tsx';
import { AimLine, EnemyArcs, Forced, KeepAway, Reach, Tracks } from './Guides.tsx';
import { Header } from './Header.tsx';
import { InHand } from './InHand.tsx';
import { Log } from './Log.tsx';
import { Orders } from './Orders.tsx';
import { lastBend, lengthOf } from './plan.ts';
import { Prompt } from './Prompt.tsx';
import { Roster } from './Roster.tsx';
import { useAids } from './useAids.ts';
import { useHand } from './useHand.ts';
import { useLatest } from './useLatest.ts';
import { usePlayback } from './usePlayback.ts';
import { type Opened, referee, useSitting } from './useSitting.ts';

const KEYS =
  'N takes the next unit, and the arrows move it; with Shift, finely. B fixes a bend, M takes one model, Q and E turn, C aims a charge, Enter confirms and Escape cancels.';
/** Pixels to an inch, below which a base is too small for a finger, and picking a unit zooms in on it. */
const TOO_SMALL = 13;

export function Play({ record, opened }: { record: TableRecord; opened: Opened }) {
  const table = useSitting(record, opened);
  const { layout, update, version, busy, trouble, send } = table;
  const { prompt } = update;
  const plane = planeOf(layout);
  const playback = usePlayback(table);
  const board = useRef<BoardHandle>(null);
  const extent = useMemo(() => extentOf(layout, update.scene.units), [layout]);
  const [scrubbed, setScrubbed] = useState<{ version: number; lines: number }>();
  const [paused, setPaused] = useState(false);
  const past = scrubbed?.version === version && scrubbed.lines < update.log.length ? scrubbed.lines : undefined;
  const earlier = useLatest(
    `${version}`,
    `${past}`,
    past === undefined ? undefined : () => referee.run('sceneAfter', past),
  ).value;
  const scene = earlier ?? playback.scene;
  const { units } = scene;
  const still = !playback.beat && past === undefined;

  const botToPlay = prompt.kind === 'bot' && still && !paused && !busy && trouble === undefined;
  useEffect(() => void (botToPlay && send('proceed')), [botToPlay, version]);

  const zoomed = useRef(false);
  const zoomOut = () => {
    if (zoomed.current) board.current?.show();
    zoomed.current = false;
  };
  const onPick = ({ figures }: UnitView) => {
    if (!board.current || (board.current.scale >= TOO_SMALL && !zoomed.current)) return;
    zoomed.current = true;
    board.current.show(boxOfFigures(plane, figures, plane.hexes ? 7 : 11));
  };
  useEffect(() => {
    if (prompt.kind === 'bot') zoomOut();
  }, [prompt.kind]);

  const asked = prompt.kind === 'choice' ? prompt : undefined;
  const leeway = useRef<Leeway>(undefined);
  const onConfirm = () => void confirm();
  const hand = useHand(
    {
      plane,
      units: update.scene.units,
      version,
      side: asked?.side,
      bound: asked?.moves?.unit,
      leeway: () => leeway.current,
      onPick,
      onConfirm,
    },
    layout.arcs.length > 0,
  );
  const aids = useAids(table, plane, hand, still);
  leeway.current = aids.leeway;
  // The keys can outrun the worker, so it is asked about the plan as it now lies.
  const confirm = async () => {
    const [option] = aids.held && aids.drag ? (await referee.run('judge', aids.drag)).options : [];
    if (option) await send('answer', option.answer);
  };

  const { unit, plan } = still ? hand : { unit: undefined, plan: undefined };
  const panel = useRef<HTMLElement>(null);
  useEffect(() => {
    for (const scroller of [panel.current, panel.current?.parentElement]) scroller?.scrollTo(0, 0);
  }, [version, unit?.name, aids.held]);
  // The button that was pressed has usually gone, and taken the focus with it.
  useEffect(() => {
    if (!still || version === 0 || prompt.kind === 'bot' || document.activeElement !== document.body) return;
    if (asked?.name === 'action') board.current?.focus();
    else panel.current?.focus({ preventScroll: true });
  }, [version, still]);
  const [way, figure] = [plan?.ways[hand.lead], unit?.figures[hand.lead]];
  const bend = way && figure && lastBend(way, figure);
  const aim = still ? update.aim : past === undefined && playback.beat?.aim;
  const layers = [
    <Mat key="mat" layout={layout} picture={record.extra.picture} deployed={scene.turn > 1} />,
    <g key="models">
      <Objectives layout={layout} holders={scene.holders} />
      {layout.size && (
        <clipPath id="board-edges">
          <path d={polygon(cornersOfTable(plane, layout.size))} />
        </clipPath>
      )}
      <g clipPath={layout.size && 'url(#board-edges)'}>
        {unit && aids.leeway?.keepAway && (
          <KeepAway plane={plane} units={units} side={unit.side} within={aids.leeway.keepAway.distance} />
        )}
        {unit && <EnemyArcs layout={layout} units={units} side={unit.side} />}
        {bend && aids.leeway && (
          <Reach
            plane={plane}
            leeway={aids.leeway}
            index={hand.lead}
            figure={figure}
            x={bend[0]}
            y={bend[1]}
            used={lengthOf(plane, { bends: way.bends }, figure)}
          />
        )}
      </g>
      {past === undefined && <Tracks layout={layout} units={units} traces={playback.traces} />}
      <Models layout={layout} units={units} journeys={playback.beat?.journeys} duration={playback.duration} />
      {past === undefined && <Forced plane={plane} traces={playback.traces} />}
      <Labels layout={layout} units={units} selected={unit?.name} />
    </g>,
    <g key="hand">
      {aim && <AimLine plane={plane} units={units} aim={aim} />}
      {unit && <InHand layout={layout} units={units} hand={hand} aids={aids} />}
    </g>,
  ];
  const pick = (picked: UnitView) => {
    hand.take(picked);
    onPick(picked);
    board.current?.focus();
  };
  return (
    <div className="table-screen" aria-busy={busy || playback.beat !== undefined}>
      <Header table={table} scene={scene} record={record} onUndo={() => void send('undo')} />
      <Board
        ref={board}
        extent={extent}
        keys={KEYS}
        layers={layers}
        onPress={(touch) => (still ? hand.onPress(touch) : undefined)}
        onTap={(touch) => (still ? hand.onTap(touch) : playback.skip())}
        onKey={(event) => still && hand.onKey(event)}
      >
        {past === undefined && playback.cast && !hand.dragging && (
          <DiceTray layout={layout} units={units} cast={playback.cast} />
        )}
      </Board>
      <div className="table-side">
        <section ref={panel} className="table-panel stack" aria-label="Play" tabIndex={0}>
          {table.notice && <Notice kind="warning">{table.notice}</Notice>}
          {trouble !== undefined && <Trouble error={trouble} game={layout.game} />}
          <Prompt
            table={table}
            playback={playback}
            past={past}
            paused={paused}
            onPause={setPaused}
            onPresent={() => setScrubbed(undefined)}
          />
          {unit && <Orders table={table} hand={hand} aids={aids} onClose={() => (hand.take(undefined), zoomOut())} />}
          {!unit && <Roster layout={layout} units={units} ready={aids.ready} disabled={!still} onPick={pick} />}
        </section>
        <Log
          layout={layout}
          log={update.log}
          told={playback.lines}
          at={past}
          onScrub={(lines) => (playback.skip(), setScrubbed({ version, lines }))}
        />
      </div>
    </div>
  );
}
