import { useState } from 'react';
import { type Brought, listed, type UnitText } from '#ui';
import { Button } from '../controls/Button.tsx';
import { Trouble } from '../controls/Notice.tsx';
import { capital } from '../table/words.ts';
import type { Place } from './place.ts';

export const ownUnits = ({ seat }: Place, units: readonly UnitText[]): UnitText[] =>
  units.filter(({ side }) => side === seat?.side);

interface Props extends Pick<Brought, 'choices'> {
  readonly place: Place;
  readonly changed: readonly UnitText[] | undefined;
}

/** Accepts the game as it is shown, and sends this side's army if it has been `changed`, and its `choices` in a fight. */
export function Readiness({ place, changed, choices }: Props) {
  const { game, seat, scenario, sending, send } = place;
  const [trouble, setTrouble] = useState<unknown>();
  const awaited = game.seats.flatMap(({ side, ready }) => (ready ? [] : capital(side)));
  if (!seat || (seat.ready && !changed && !choices))
    return <h2 aria-live="polite">Waiting for {listed(awaited)} to be ready</h2>;
  return (
    <>
      <div className="row apart">
        <p aria-live="polite">
          {(changed ?? choices)
            ? 'The other player sees your changes once you are ready.'
            : 'Play with these armies, or bring your own.'}
        </p>
        <Button
          kind="primary"
          icon="check"
          disabled={sending || changed?.length === 0}
          onClick={() =>
            void send({ do: 'ready', units: changed, choices }).then(() => setTrouble(undefined), setTrouble)
          }
        >
          Ready
        </Button>
      </div>
      {trouble !== undefined && <Trouble error={trouble} game={scenario.game} />}
    </>
  );
}
