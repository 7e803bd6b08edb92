import './guides.css';
import type { Action } from 'affray';
import type { ReactNode } from 'react';
import { boxOfFigures, cornersOfTable, type Moment, type Plane, planeOf, polygon, type Scene } from '#ui';
import { sentence } from '../../controls/Notice.tsx';
import { Labels, type Note } from '../board/Labels.tsx';
import { Mat, Objectives, type Picture } from '../board/Mat.tsx';
import { Models } from '../board/Models.tsx';
import type { Words } from '../board/Tag.tsx';
import { LESSON_AIM } from '../lesson.ts';
import { figureOf } from '../words.ts';
import { AimLine, Better, EnemyArcs, KeepAway, Tracks } from './Guides.tsx';
import { InHand, tapeOf } from './InHand.tsx';
import { lastBend, lengthOf } from './plan.ts';
import { namesOfRings, Reach, type ReachProps } from './Reach.tsx';
import type { Aids } from './useAids.ts';
import type { Hand } from './useHand.ts';
import type { Playback } from './usePlayback.ts';
import type { Table } from './useTableGame.ts';

interface Showing {
  readonly table: Table;
  readonly scene: Scene;
  readonly picture: Picture | undefined;
  readonly playback: Playback;
  /** Whether the scene is an earlier one, from the timeline. */
  readonly lookingBack: boolean;
  /** The mistake that a review is showing. */
  readonly moment: Moment | undefined;
  /** Nothing, unless a unit is in it and the table is still. */
  readonly hand: Hand | undefined;
  readonly aids: Aids;
}

const FORCED = { push: 'Pushed back', fall: 'Falls', 'fall-back': 'Falls back' };

/** The chance of winning against each enemy that could be charged; or else what a unit was lately made to do. */
function badgesOf({ playback, lookingBack, moment, hand, aids }: Showing): Map<string, Words> {
  const badges = new Map<string, Words>();
  for (const { unit, motion } of lookingBack ? [] : playback.traces.journeys)
    if (motion !== 'move') badges.set(unit, { className: 'quiet', text: FORCED[motion] });
  for (const [enemy, forecast] of (hand && aids.charges.value) ?? [])
    badges.set(enemy, { className: 'guide-odds', text: figureOf(forecast) });
  if (moment?.unit !== undefined)
    badges.set((moment.best.answer as Action).unit, { className: 'guide-odds', text: 'Better' });
  return badges;
}

/** What the tape reads, and why the move may not be made. */
function notesOf(plane: Plane, { held, figures, reading, judgement }: Aids): Note[] {
  const [box, objection] = [boxOfFigures(plane, figures), held && judgement?.objection];
  return [
    ...(reading ? [{ box, className: 'tape', text: tapeOf(plane, reading) }] : []),
    ...(objection ? [{ box, className: 'wrong', text: sentence(objection.reason) }] : []),
  ];
}

/** What the board draws of a game: the table, the models, and whatever is in hand. */
export function layersOf(showing: Showing): ReactNode[] {
  const {
    table: { layout, update, isLesson },
    scene,
    picture,
    playback,
    lookingBack,
    moment,
    hand,
    aids,
  } = showing;
  const [plane, { units }] = [planeOf(layout), scene];
  const { unit, plan, lead = 0 } = hand ?? {};
  const [way, figure] = [plan?.ways[lead], unit?.figures[lead]];
  const bend = way && figure && lastBend(way, figure);
  const reach: ReachProps | undefined = bend &&
    aids.leeway && {
      plane,
      leeway: aids.leeway,
      index: lead,
      figure,
      x: bend[0],
      y: bend[1],
      used: lengthOf(plane, { bends: way.bends }, figure),
      size: layout.size,
    };
  const pointer = isLesson && !update.canUndo && !aids.held ? LESSON_AIM : undefined;
  const aim = !lookingBack && (playback.beat ? playback.beat.aim : (update.aim ?? pointer));
  return [
    <Mat key="mat" layout={layout} picture={picture} deployed={scene.turn > 1} />,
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
        {reach && <Reach {...reach} />}
      </g>
      {!lookingBack && <Tracks layout={layout} units={units} traces={playback.traces} />}
      <Models layout={layout} units={units} journeys={playback.beat?.journeys} duration={playback.duration} />
    </g>,
    <g key="hand">
      {aim && <AimLine plane={plane} units={units} aim={aim} />}
      {moment && <Better plane={plane} moment={moment} />}
      {hand && <InHand layout={layout} units={units} hand={hand} aids={aids} />}
    </g>,
    <Labels
      key="labels"
      layout={layout}
      units={units}
      selected={unit?.name}
      ready={aids.ready}
      badges={badgesOf(showing)}
      held={hand && { figures: aids.figures, knob: hand.knob ? aids.figures[lead] : undefined, moving: hand.dragging }}
      notes={[...notesOf(plane, aids), ...(reach ? namesOfRings(reach) : [])]}
    />,
  ];
}
