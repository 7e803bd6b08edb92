import { useState } from 'react';
import { listed, type UnitText } from '#ui';
import { Button } from '../controls/Button.tsx';
import { Trouble } from '../controls/Notice.tsx';
import { capital } from '../table/words.ts';
import type { Place } from './place.ts';

export const ownUnits = ({ seat }: Place, units: readonly UnitText[]): UnitText[] =>
  units.filter(({ side }) => side === seat?.side);

/** Accepts the armies, and sends this side's own if it has been `changed`. */
export function Readiness({ place, changed }: { place: Place; changed: readonly UnitText[] | undefined }) {
  const { game, seat, scenario, sending, send } = place;
  const [trouble, setTrouble] = useState<unknown>();
  const awaited = game.seats.flatMap(({ side, ready }) => (ready ? [] : capital(side)));
  if (!seat || (seat.ready && !changed)) return <h2 aria-live="polite">Waiting for {listed(awaited)} to be ready</h2>;
  return (
    <>
      <div className="row apart">
        <p aria-live="polite">
          {changed
            ? 'Your army has changed. The other player sees it once you are ready.'
            : 'Play with these armies, or bring your own.'}
        </p>
        <Button
          kind="primary"
          icon="check"
          disabled={sending || changed?.length === 0}
          onClick={() => void send({ do: 'ready', units: changed }).then(() => setTrouble(undefined), setTrouble)}
        >
          Ready
        </Button>
      </div>
      {trouble !== undefined && <Trouble error={trouble} game={scenario.game} />}
    </>
  );
}
