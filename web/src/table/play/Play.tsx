import './play.css';
import { gameNamed } from 'affray';
import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { boxOfFigures, extentOf, type Moment, planeOf, type UnitView } from '#ui';
import { Notice, Trouble, Warnings } from '../../controls/Notice.tsx';
import { Intervene, type Matter } from '../../playing/Intervene.tsx';
import { Board, type BoardHandle } from '../board/Board.tsx';
import type { Picture } from '../board/Mat.tsx';
import type { SaveTable, TableRecord } from '../records.ts';
import { Roster } from '../Roster.tsx';
import { referee } from '../threads.ts';
import { Winning } from '../Winning.tsx';
import { DiceTray } from './DiceTray.tsx';
import { Header } from './Header.tsx';
import { layersOf } from './layers.tsx';
import { Log } from './Log.tsx';
import { Orders } from './Orders.tsx';
import { Prompt } from './Prompt.tsx';
import { marksOf, Review, ReviewButton } from './Review.tsx';
import { type Aids, useAids } from './useAids.ts';
import { useHand } from './useHand.ts';
import { useLatest } from './useLatest.ts';
import { usePlayback } from './usePlayback.ts';
import { useReview } from './useReview.ts';
import { type Opened, type Table, useTableGame } from './useTableGame.ts';
import { wantedOf } from './wanted.ts';
import { WhoPlays } from './WhoPlays.tsx';

const KEYS =
  'N takes the next unit, and the arrows move it; with Shift, finely. B fixes a bend, M takes one model, Q and E turn, C aims a charge, Enter confirms and Escape cancels.';
/** Pixels to an inch, below which a base is too small for a finger, and picking a unit zooms in on it. */
const TOO_SMALL = 13;

interface PlayProps {
  readonly table: Table;
  readonly title: string;
  readonly picture?: Picture | undefined;
  /** Heads the panel. */
  readonly children?: ReactNode;
}

/** A game that is kept in this browser. */
export function StoredPlay({ record, opened, save }: { record: TableRecord; opened: Opened; save: SaveTable }) {
  return <Play table={useTableGame(record, opened, save)} title={record.title} picture={record.extra.picture} />;
}

export function Play({ table, title, picture, children }: PlayProps) {
  const { layout, update, version, busy, trouble, send } = table;
  const { prompt } = update;
  const plane = planeOf(layout);
  const playback = usePlayback(table);
  const board = useRef<BoardHandle>(null);
  const extent = useMemo(() => extentOf(layout, update.scene.units), [layout]);
  const [scrubbed, setScrubbed] = useState<{ version: number; lines: number; moment?: Moment }>();
  const review = useReview(table);
  const [paused, setPaused] = useState(false);
  const [matter, setMatter] = useState<Matter>();
  const { lines: line = Infinity, moment } = scrubbed?.version === version ? scrubbed : {};
  const past = moment || line < update.log.length ? line : undefined;
  const onShow = (chosen: Moment | undefined) => (
    playback.skip(),
    setScrubbed(chosen && { version, lines: chosen.lines, moment: chosen })
  );
  const [reviewing, isReviewing] = [{ layout, review, shown: moment, onShow }, review.side !== undefined];
  const earlier = useLatest(
    `${version}`,
    `${past}`,
    past === undefined ? undefined : () => referee.run('sceneAfter', past),
  ).value;
  const scene = moment?.scene ?? earlier ?? playback.scene;
  const { units } = scene;
  const still = !playback.beat && past === undefined;

  const waits = paused || matter !== undefined || table.botWaits;
  const botToPlay = prompt.kind === 'bot' && still && !waits && !busy && trouble === undefined;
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
  const shown = useRef<Aids>(undefined);
  const onConfirm = () => void confirm();
  const hand = useHand(
    {
      plane,
      units: update.scene.units,
      version,
      side: asked?.side,
      bound: asked?.moves?.unit,
      shown: () => shown.current!,
      onPick,
      onConfirm,
    },
    layout.arcs.length > 0,
  );
  const aids = useAids(table, plane, hand, still);
  shown.current = aids;
  const target = hand.dragging ? undefined : units.find(({ name }) => name === hand.plan?.onto);
  useEffect(() => {
    if (target && hand.unit && zoomed.current)
      board.current?.show(boxOfFigures(plane, [...hand.unit.figures, ...target.figures], 3));
  }, [target?.name]);
  // The keys can outrun the worker, so it is asked about the plan as it now lies.
  const confirm = async () => {
    const [option] = aids.held && aids.drag ? (await referee.run('judge', aids.drag)).options : [];
    if (option) await send('answer', option.answer);
  };

  const unit = still ? hand.unit : undefined;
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
  const layers = layersOf({
    table,
    scene,
    picture,
    playback,
    lookingBack: past !== undefined,
    moment,
    hand: unit && hand,
    aids,
  });
  const amend = async ({ name }: UnitView) => {
    const { units: written } = await referee.run('position');
    setMatter({ about: 'unit', unit: written.find((each) => each.name === name)! });
  };
  const pick = (picked: UnitView) => {
    hand.take(picked);
    onPick(picked);
    board.current?.focus();
  };
  return (
    <div
      className="table-screen"
      data-over={prompt.kind === 'over' || undefined}
      aria-busy={busy || playback.beat !== undefined}
    >
      <Header table={table} scene={scene} title={title} />
      <Board
        ref={board}
        extent={extent}
        keys={KEYS}
        layers={layers}
        onPress={(touch) => (still ? hand.onPress(touch) : undefined)}
        onTap={(touch) => (still ? hand.onTap(touch) : playback.skip())}
        onKey={(event) => still && hand.onKey(event)}
      >
        {/* It is only hidden, or an old throw would be shown afresh after each drag. */}
        <div hidden={past !== undefined || hand.dragging}>
          {playback.cast && <DiceTray layout={layout} units={units} cast={playback.cast} />}
        </div>
      </Board>
      <div className="table-side">
        <section ref={panel} className="table-panel stack" aria-label="Play" tabIndex={0}>
          {children}
          <Warnings warnings={layout.warnings} />
          {table.notice && <Notice kind="warning">{table.notice}</Notice>}
          {trouble !== undefined && <Trouble error={trouble} game={layout.game} />}
          {table.isUnseated && !unit && <WhoPlays table={table} />}
          {isReviewing ? (
            <Review {...reviewing} />
          ) : (
            <Prompt
              wanted={still ? wantedOf(table, hand, aids) : undefined}
              table={table}
              playback={playback}
              past={past}
              paused={waits}
              onPause={(pause) => (setPaused(pause), !pause && table.botWaits && void send('proceed'))}
              onPresent={() => setScrubbed(undefined)}
              onIntervene={setMatter}
            />
          )}
          {unit && (
            <Orders
              table={table}
              hand={hand}
              aids={aids}
              onAmend={() => void amend(unit)}
              onClose={() => (hand.take(undefined), zoomOut())}
            />
          )}
          {!unit && !isReviewing && (
            <Roster layout={layout} units={units} ready={aids.ready} disabled={!still} onPick={pick} />
          )}
          {!unit && !isReviewing && <Winning layout={layout} scenario={table.scenario} holders={scene.holders} />}
        </section>
        <Log
          layout={layout}
          log={update.log}
          told={playback.lines}
          at={past}
          onCorrect={table.seating.rollByHand ? setMatter : undefined}
          marks={marksOf(reviewing)}
          onScrub={(lines) => (playback.skip(), setScrubbed({ version, lines }))}
        >
          {prompt.kind === 'over' && <ReviewButton {...reviewing} />}
        </Log>
      </div>
      {matter && (
        <Intervene
          matter={matter}
          ruleset={gameNamed(layout.game)}
          units={units}
          rollAt={(index) => referee.run('rollAt', index)}
          onAct={table.intervene}
          onClose={() => setMatter(undefined)}
        />
      )}
    </div>
  );
}
