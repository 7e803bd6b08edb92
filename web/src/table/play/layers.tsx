import './guides.css';
import type { ReactNode } from 'react';
import { cornersOfTable, planeOf, polygon, type Scene } from '#ui';
import { Labels } from '../board/Labels.tsx';
import { Mat, Objectives, type Picture } from '../board/Mat.tsx';
import { Models } from '../board/Models.tsx';
import { AimLine, EnemyArcs, Forced, KeepAway, Reach, Tracks } from './Guides.tsx';
import { InHand } from './InHand.tsx';
import { lastBend, lengthOf } from './plan.ts';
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
  /** Nothing, unless a unit is in it and the table is still. */
  readonly hand: Hand | undefined;
  readonly aids: Aids;
}

/** What the board draws of a game: the table, the models, and whatever is in hand. */
export function layersOf({
  table: { layout, update },
  scene,
  picture,
  playback,
  lookingBack,
  hand,
  aids,
}: Showing): ReactNode[] {
  const [plane, { units }] = [planeOf(layout), scene];
  const { unit, plan, lead = 0 } = hand ?? {};
  const [way, figure] = [plan?.ways[lead], unit?.figures[lead]];
  const bend = way && figure && lastBend(way, figure);
  const aim = !lookingBack && (playback.beat ? playback.beat.aim : update.aim);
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
        {bend && aids.leeway && (
          <Reach
            plane={plane}
            leeway={aids.leeway}
            index={lead}
            figure={figure}
            x={bend[0]}
            y={bend[1]}
            used={lengthOf(plane, { bends: way.bends }, figure)}
          />
        )}
      </g>
      {!lookingBack && <Tracks layout={layout} units={units} traces={playback.traces} />}
      <Models layout={layout} units={units} journeys={playback.beat?.journeys} duration={playback.duration} />
      {!lookingBack && <Forced plane={plane} traces={playback.traces} />}
      <Labels layout={layout} units={units} selected={unit?.name} />
    </g>,
    <g key="hand">
      {aim && <AimLine plane={plane} units={units} aim={aim} />}
      {hand && <InHand layout={layout} units={units} hand={hand} aids={aids} />}
    </g>,
  ];
}
