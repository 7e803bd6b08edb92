import { gameNamed, type Scenario } from 'affray';
import { useDeferredValue, useEffect, useMemo, useRef, useState } from 'react';
import { checkSetUp, extentOf, layoutOf, planeOf, writeYaml } from '#ui';
import { Button } from '../../controls/Button.tsx';
import { Choices } from '../../controls/inputs.tsx';
import { sentence } from '../../controls/Notice.tsx';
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
import { Faults, firstOfEach } from './Faults.tsx';
import { Handles, shapeOf } from './Handles.tsx';
import { TablePanel } from './TablePanel.tsx';
import { TerrainPanel } from './TerrainPanel.tsx';
import { UnitsPanel } from './UnitsPanel.tsx';
import { useDrafting } from './useDrafting.ts';

const KEYS =
  'N takes the next unit, piece or objective, and the arrows move it. M takes one model or corner, Q and E turn, and Delete removes.';
const TABS = ['Units', 'Terrain', 'Table'].map((value) => ({ value, label: value }));
/** More would bury the table. The rest are outlined, and listed beside it. */
const MOST_NOTES = 3;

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
  const { scenario, faults } = useMemo(() => checkSetUp(settled, ruleset), [settled]);
  const title = draft.title || 'A table';
  // Opening it stores nothing, or two tabs would answer each other for ever.
  const edited = useRef(false);
  useEffect(() => {
    if (edited.current) saving(save({ ...record, title, extra: { ...record.extra, draft: settled, picture } }));
    edited.current = true;
  }, [settled, picture]);
  const notes = firstOfEach(faults).flatMap(({ text, thing }) => {
    const shape = thing && shapeOf(layout, units, thing);
    return shape ? [{ box: shape.box, className: 'wrong', text: sentence(text) }] : [];
  });
  const layers = [
    <Mat key="mat" layout={layout} picture={picture} />,
    <g key="models">
      <Objectives layout={layout} />
      <Models layout={layout} units={units} />
    </g>,
    <Handles key="handles" layout={layout} units={units} drafting={drafting} faults={faults} />,
    <Labels
      key="labels"
      layout={layout}
      units={units}
      selected={chosen?.kind === 'unit' ? units[chosen.index]?.name : undefined}
      notes={notes.slice(0, MOST_NOTES)}
    />,
  ];
  const status = layout.sides.length < 2 ? 'Needs two sides' : faults.length > 0 ? 'Has a fault to mend' : ruleset.name;
  const middle = () => planeOf(layout).spot(board.current!.middle).map(Math.round) as [number, number];
  return (
    <div className="table-screen">
      <div className="table-bar">
        <BackLink />
        <div className="table-title">
          <h1>{title}</h1>
          <p className="muted small">{status}</p>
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
        <Button kind="primary" icon="play" disabled={faults.length > 0} onClick={() => setStarting(true)}>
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
          {faults.length > 0 && <Faults faults={faults} chosen={chosen} onShow={drafting.choose} />}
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
