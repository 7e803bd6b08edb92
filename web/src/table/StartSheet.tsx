import { gameNamed, type Scenario } from 'affray';
import { type ReactNode, useState } from 'react';
import { layoutOf, type Seating, sidesOf } from '#ui';
import { Trouble } from '../controls/Notice.tsx';
import { Sheet, SheetAction } from '../controls/Sheet.tsx';
import { Invite } from '../hosted/Invite.tsx';
import { navigateAfter } from '../shell/route.ts';
import type { Picture } from './board/Mat.tsx';
import { begin, openingSave, PEOPLE } from './records.ts';
import { Seats } from './Seats.tsx';
import { referee } from './threads.ts';
import { Winning } from './Winning.tsx';

interface StartSheetProps {
  readonly scenario: Scenario;
  readonly picture?: Picture | undefined;
  readonly children?: ReactNode;
  readonly onClose: () => void;
}

/** The last step before a game. At first, a person plays the first side and the bot the rest. */
export function StartSheet({ scenario, picture, children, onClose }: StartSheetProps) {
  const sides = sidesOf(scenario);
  const [seating, setSeating] = useState<Seating>({
    ...PEOPLE,
    bots: Object.fromEntries(sides.slice(1).map((side) => [side, 'bot'])),
  });
  const [trouble, setTrouble] = useState<unknown>();
  const [isStarting, setStarting] = useState(false);
  async function start() {
    setStarting(true);
    let drawnUp = scenario;
    for (const [side, policy] of Object.entries(seating.bots))
      if (policy === 'bot') drawnUp = await referee.run('deploy', drawnUp, side, seating.strength);
    return begin(drawnUp, { seating, picture });
  }
  const footer = (
    <>
      {children}
      <SheetAction
        icon="play"
        onClick={() =>
          void navigateAfter(start())
            .catch(setTrouble)
            .finally(() => setStarting(false))
        }
        disabled={isStarting}
      >
        Start the game
      </SheetAction>
    </>
  );
  return (
    <Sheet title={scenario.title ?? 'A new game'} footer={footer} onClose={onClose}>
      {scenario.description && <p className="muted">{scenario.description}</p>}
      {trouble !== undefined && <Trouble error={trouble} game={scenario.game} />}
      <Seats sides={sides} seating={seating} onChange={setSeating} />
      <div className="row apart">
        <p className="muted">Or play someone on another device.</p>
        <Invite save={() => openingSave(scenario)} />
      </div>
      <Winning layout={layoutOf(gameNamed(scenario.game), scenario)} scenario={scenario} />
    </Sheet>
  );
}
