import { gameFor } from 'affray';
import { type KeyboardEvent, useEffect, useMemo, useRef } from 'react';
import { extentOf, layoutOf, modelAt, planeOf } from '#ui';
import { Button } from '../controls/Button.tsx';
import { BackLink } from '../table/BackLink.tsx';
import { Board, type BoardHandle, type Touch } from '../table/board/Board.tsx';
import { following } from '../table/board/keys.ts';
import { Labels } from '../table/board/Labels.tsx';
import { Mat, Objectives } from '../table/board/Mat.tsx';
import { Models } from '../table/board/Models.tsx';
import { Chosen } from '../table/set-up/Chosen.tsx';
import { unitsOn } from '../table/set-up/drawing-up.ts';
import { Handles } from '../table/set-up/Handles.tsx';
import { UnitsPanel } from '../table/set-up/UnitsPanel.tsx';
import { useDrafting } from '../table/set-up/useDrafting.ts';
import { Armies } from './Armies.tsx';
import { Company } from './Company.tsx';
import type { Place } from './place.ts';
import { ownUnits, Readiness } from './Readiness.tsx';

const KEYS = 'N takes your next unit, and the arrows move it. M takes one model, Q and E turn, and Delete removes.';

/** A hosted battle before it begins. Each player may change and place their own side's units, and nothing else. */
export function MusterTable({ place }: { place: Place }) {
  const { scenario, seat, title } = place;
  const ruleset = gameFor(scenario);
  const drafting = useDrafting(scenario, ruleset);
  const { draft, chosen, change, choose } = drafting;
  const board = useRef<BoardHandle>(null);
  const layout = useMemo(() => layoutOf(ruleset, scenario), []);
  const units = useMemo(() => unitsOn(draft), [draft.units]);
  const extent = useMemo(() => extentOf(layout, units), []);
  const plane = planeOf(layout);

  const [own, sent] = [ownUnits(place, draft.units), JSON.stringify(ownUnits(place, scenario.units))];
  const lastSent = useRef(sent);
  useEffect(() => {
    // The other side's units are the host's to say. Ours stay as they are being placed, until it has taken them.
    const ours = sent === lastSent.current ? own : ownUnits(place, scenario.units);
    lastSent.current = sent;
    const unitsOf = (side: string) =>
      side === seat?.side ? ours : scenario.units.filter((unit) => unit.side === side);
    change({ ...scenario, units: layout.sides.flatMap(unitsOf) });
    choose(undefined);
  }, [JSON.stringify(scenario.units)]);

  const isOurs = (index: number) => units[index]!.side === seat?.side;
  const isOnOurs = ({ point, slack }: Touch) => modelAt(plane, units, point, slack)?.unit.side === (seat?.side ?? null);
  const onKey = (event: KeyboardEvent) => {
    if (event.key.toLowerCase() !== 'n') return drafting.onKey(event);
    const ours = [...units.keys()].filter(isOurs);
    const index = following(ours, ours.indexOf(chosen?.index ?? -1), event.shiftKey ? -1 : 1);
    choose(index === undefined ? undefined : { kind: 'unit', index });
    return true;
  };
  const inHand = chosen && units[chosen.index];
  const layers = [
    <Mat key="mat" layout={layout} picture={undefined} />,
    <g key="models">
      <Objectives layout={layout} />
      <Models layout={layout} units={units} />
      <Labels layout={layout} units={units} selected={inHand?.name} />
    </g>,
    <Handles key="handles" layout={layout} units={units} drafting={drafting} faults={[]} />,
  ];
  return (
    <div className="table-screen">
      <div className="table-bar">
        <BackLink />
        <div className="table-title">
          <h1>{title}</h1>
          <p className="muted small">{ruleset.name}</p>
        </div>
      </div>
      <Board
        ref={board}
        extent={extent}
        keys={KEYS}
        layers={layers}
        onPress={(touch) => (isOnOurs(touch) ? drafting.onPress(touch, units) : undefined)}
        onTap={(touch) => (isOnOurs(touch) ? drafting.onTap(touch, units) : choose(undefined))}
        onKey={onKey}
      />
      <div className="table-side">
        <section className="table-panel stack" aria-label="Set-up">
          <Company place={place} />
          <Readiness place={place} changed={JSON.stringify(own) === sent ? undefined : own} />
          {inHand ? (
            <Chosen ruleset={ruleset} drafting={drafting} keepsSide />
          ) : (
            <>
              {seat && (
                <>
                  <UnitsPanel
                    layout={layout}
                    only={seat.side}
                    units={units}
                    drafting={drafting}
                    onPick={() => board.current?.focus()}
                  />
                  <Button
                    icon="bin"
                    disabled={own.length === 0}
                    onClick={() => change({ ...draft, units: draft.units.filter((_, index) => !isOurs(index)) })}
                  >
                    Take all my units off
                  </Button>
                </>
              )}
              <Armies place={place} />
            </>
          )}
        </section>
      </div>
    </div>
  );
}
