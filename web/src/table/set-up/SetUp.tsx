import { gameNamed, type Scenario } from 'affray';
import { useDeferredValue, useEffect, useMemo, useRef, useState } from 'react';
import {
  circle,
  edgeOf,
  extentOf,
  type Layout,
  layoutOf,
  outlineOf,
  Pin,
  planeOf,
  readScenario,
  sidesOf,
  type UnitView,
  writeYaml,
} from '#ui';
import { Button } from '../../controls/Button.tsx';
import { Choices } from '../../controls/inputs.tsx';
import { Trouble } from '../../controls/Notice.tsx';
import { download } from '../../controls/sharing.ts';
import { saving } from '../../store/database.ts';
import { BackLink } from '../BackLink.tsx';
import { Board, type BoardHandle } from '../board/Board.tsx';
import { Labels } from '../board/Labels.tsx';
import { Mat, Objectives } from '../board/Mat.tsx';
import { Models } from '../board/Models.tsx';
import type { SaveTable, TableRecord } from '../records.ts';
import { StartSheet } from '../StartSheet.tsx';
import { Chosen } from './Chosen.tsx';
import { unitsOn } from './drawing-up.ts';
import { TablePanel } from './TablePanel.tsx';
import { TerrainPanel } from './TerrainPanel.tsx';
import { UnitsPanel } from './UnitsPanel.tsx';
import { type Drafting, useDrafting } from './useDrafting.ts';

const KEYS =
  'N takes the next unit, piece or objective, and the arrows move it. M takes one model or corner, Q and E turn, and Delete removes.';
const TABS = ['Units', 'Terrain', 'Table'].map((value) => ({ value, label: value }));

/** The outline of what is chosen or being drawn, with its corners. */
function Handles({
  layout,
  units,
  drafting: { chosen, sketch },
}: {
  layout: Layout;
  units: readonly UnitView[];
  drafting: Drafting;
}) {
  const plane = planeOf(layout);
  const outline = sketch?.outline ?? (chosen?.kind === 'piece' ? layout.terrain[chosen.index]!.outline : []);
  const figures =
    chosen?.kind === 'unit' ? units[chosen.index]!.figures.filter(({ model }) => (chosen.part ?? model) === model) : [];
  const marker = chosen?.kind === 'objective' ? circle(plane.place(layout.objectives[chosen.index]!.at), 1) : '';
  return (
    <g className="guide">
      <path
        className="guide-chosen"
        d={
          (outline.length > 0 ? edgeOf(plane, outline) : '') +
          figures.map((figure) => outlineOf(plane, figure)).join('') +
          marker
        }
      />
      {!plane.hexes &&
        outline.map((corner, index) => (
          <Pin key={index} at={plane.place(corner)} className="guide-knob">
            <circle r={!sketch && chosen?.part === index ? 8 : 5} />
          </Pin>
        ))}
    </g>
  );
}

function checked(draft: Scenario): { scenario?: Scenario; error?: unknown } {
  if (draft.units.length === 0) return {};
  try {
    return { scenario: readScenario(draft, [gameNamed(draft.game)]).written };
  } catch (error) {
    return { error };
  }
}

/** A table that is being laid out. It is stored as it changes, right or wrong. */
export function SetUp({ record, first, save }: { record: TableRecord; first: Scenario; save: SaveTable }) {
  const ruleset = gameNamed(first.game);
  const drafting = useDrafting(first, ruleset);
  const { draft, chosen, sketch } = drafting;
  const [picture, setPicture] = useState(record.extra.picture);
  const [tab, setTab] = useState('Units');
  const [starting, setStarting] = useState(false);
  const board = useRef<BoardHandle>(null);
  const sides = draft.units.map(({ side }) => side).join('\n');
  const layout = useMemo(() => layoutOf(ruleset, draft), [draft.table, draft.mission, sides]);
  const units = useMemo(() => unitsOn(draft), [draft.units]);
  const extent = useMemo(() => extentOf(layout, units), [layout.size?.join()]);
  const settled = useDeferredValue(draft);
  const { scenario, error } = useMemo(() => checked(settled), [settled]);
  const title = draft.title || 'A table';
  // Opening it stores nothing, or two tabs would answer each other for ever.
  const edited = useRef(false);
  useEffect(() => {
    if (edited.current) saving(save({ ...record, title, extra: { ...record.extra, draft: settled, picture } }));
    edited.current = true;
  }, [settled, picture]);
  const layers = [
    <Mat key="mat" layout={layout} picture={picture} />,
    <g key="models">
      <Objectives layout={layout} />
      <Models layout={layout} units={units} />
      <Labels
        layout={layout}
        units={units}
        selected={chosen?.kind === 'unit' ? units[chosen.index]?.name : undefined}
      />
    </g>,
    <Handles key="handles" layout={layout} units={units} drafting={drafting} />,
  ];
  const middle = () => planeOf(layout).spot(board.current!.middle).map(Math.round) as [number, number];
  const ready = scenario && sidesOf(scenario).length > 1;
  return (
    <div className="table-screen">
      <div className="table-bar">
        <BackLink />
        <div className="table-title">
          <h1>{title}</h1>
          <p className="muted small">{ruleset.name}</p>
        </div>
        <Button
          kind="quiet"
          icon="undo"
          label="Undo"
          data-repeats
          disabled={!drafting.canUndo}
          onClick={drafting.undo}
        />
        <Button
          kind="quiet"
          icon="download"
          label="Export as a scenario"
          disabled={!scenario}
          onClick={() => download(`${title}.yaml`, writeYaml(scenario!), 'application/yaml')}
        />
        <Button kind="primary" icon="play" disabled={!ready} onClick={() => setStarting(true)}>
          Play
        </Button>
      </div>
      <Board
        ref={board}
        extent={extent}
        keys={KEYS}
        layers={layers}
        onPress={(touch) => drafting.onPress(touch, units)}
        onTap={(touch) => drafting.onTap(touch, units)}
        onKey={drafting.onKey}
      />
      <div className="table-side">
        <section className="table-panel stack" aria-label="Set-up">
          {error !== undefined && <Trouble error={error} game={draft.game} title="This cannot be played yet" />}
          {chosen && !sketch ? (
            <Chosen ruleset={ruleset} drafting={drafting} />
          ) : (
            <>
              <Choices
                label="Set up"
                options={TABS}
                value={tab}
                onChange={(picked) => (setTab(picked), drafting.setSketch(undefined))}
              />
              {tab === 'Units' && (
                <UnitsPanel layout={layout} units={units} drafting={drafting} onPick={() => board.current?.focus()} />
              )}
              {tab === 'Terrain' && <TerrainPanel ruleset={ruleset} drafting={drafting} middle={middle} />}
              {tab === 'Table' && (
                <TablePanel
                  ruleset={ruleset}
                  drafting={drafting}
                  middle={middle}
                  picture={picture}
                  onPicture={setPicture}
                />
              )}
            </>
          )}
        </section>
      </div>
      {starting && scenario && <StartSheet scenario={scenario} picture={picture} onClose={() => setStarting(false)} />}
    </div>
  );
}
