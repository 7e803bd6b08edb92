import type { Scenario } from 'affray';
import { useEffect, useState } from 'react';
import { listed, sidesOf } from '#ui';
import { Choices, TextBox } from '../controls/inputs.tsx';
import { Notice, Trouble } from '../controls/Notice.tsx';
import { Sheet, SheetAction } from '../controls/Sheet.tsx';
import { navigate } from '../shell/route.ts';
import { recall, remember } from '../store/remembered.ts';
import { capital } from '../table/words.ts';
import { BUILD, Connection, newToken } from './connection.ts';
import { hrefOfTicket } from './records.ts';
import { useHost } from './useAddress.ts';

interface Offered {
  readonly save: string;
  readonly scenario: Scenario;
  readonly mode: string;
}

/** Gives a game to the host, and goes to it. The function that it gives calls that off. */
function handOver({ save, mode }: Offered, side: string, code: string, onRefused: (error: Error) => void): () => void {
  const key = newToken();
  const connection = new Connection({ type: 'host', build: BUILD, key, save, side, code });
  const stop = connection.heard.subscribe(() => {
    const { id, turnedAway } = connection.heard.value;
    if (turnedAway) onRefused(new Error(turnedAway));
    if (!id) return;
    remember('host-code', code);
    navigate(`${hrefOfTicket({ screen: mode === 'fight' ? 'referee' : 'table', game: id, key })}&invite=1`);
  });
  return () => (stop(), connection.close());
}

/** The step before an invitation: which side stays on this device. */
export default function HostSheet({ save, onClose }: { save: () => string | Promise<string>; onClose: () => void }) {
  const host = useHost();
  const [code, setCode] = useState(recall('host-code') ?? '');
  const [offered, setOffered] = useState<Offered>();
  const [picked, setPicked] = useState<string>();
  const [{ hosting, trouble }, setStatus] = useState<{ hosting?: boolean; trouble?: unknown }>({});
  const fail = (error: unknown) => setStatus({ trouble: error });
  useEffect(() => {
    Promise.resolve()
      .then(save)
      .then((text) => setOffered({ ...(JSON.parse(text) as Offered), save: text }), fail);
  }, []);
  const sides = offered ? sidesOf(offered.scenario) : [];
  const side = picked ?? sides[0]!;
  useEffect(() => {
    try {
      return hosting ? handOver(offered!, side, code, fail) : undefined;
    } catch (error) {
      return fail(error);
    }
  }, [hosting]);
  const footer = host && offered && (
    <SheetAction icon="link" disabled={hosting} onClick={() => setStatus({ hosting: true })}>
      {hosting ? 'Reaching the host…' : 'Get the invitation'}
    </SheetAction>
  );
  return (
    <Sheet title="Play on two devices" footer={footer} onClose={onClose}>
      {trouble !== undefined && <Trouble error={trouble} />}
      {host === null && (
        <Notice title="This address hosts no games">
          <p>
            Run <code>affray app --lan</code> on a computer on your network, and open the address that it prints. To go
            on with this game there, save it to a file and open that.
          </p>
        </Notice>
      )}
      {footer && (
        <>
          <Choices
            label="You play"
            options={sides.map((value) => ({ value, label: capital(value) }))}
            value={side}
            onChange={setPicked}
          />
          {host.needsCode && (
            <TextBox
              label="The host’s code"
              help="It is printed where the host was started. The other player needs none."
              autoCapitalize="characters"
              value={code}
              onChange={setCode}
            />
          )}
          <p className="muted">
            You get a link and a QR code for {listed(sides.filter((each) => each !== side))}, and another for watchers.
            If the game has not begun, each player may bring their own army. The host referees, and rolls the dice.
          </p>
        </>
      )}
    </Sheet>
  );
}
