import '../forms/forms.css';
import { encode } from 'uqr';
import { Button } from '../controls/Button.tsx';
import { Icon } from '../controls/Icon.tsx';
import { Notice } from '../controls/Notice.tsx';
import { shareLink } from '../controls/sharing.ts';
import { Sheet } from '../controls/Sheet.tsx';
import { capital } from '../table/words.ts';
import type { Place } from './place.ts';
import { PlainHttp } from './PlainHttp.tsx';
import { hrefOfTicket } from './records.ts';
import { useAddress } from './useAddress.ts';

function Link({ label, url, help }: { label: string; url: string; help: string }) {
  const { size, data } = encode(url, { border: 4 });
  const dark = data.flatMap((row, y) => row.flatMap((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : [])));
  return (
    <div className="stack">
      <svg className="hosted-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={`${label}, as a QR code`}>
        <rect width={size} height={size} fill="#fff" />
        <path d={dark.join('')} shapeRendering="crispEdges" />
      </svg>
      <div className="row apart">
        <input className="input" readOnly aria-label={label} value={url} onFocus={({ target }) => target.select()} />
        <Button icon="copy" label={`Copy: ${label}`} onClick={() => void shareLink(url)} />
      </div>
      <p className="muted small">{help}</p>
    </div>
  );
}

/** The ways into a hosted game. Only one code shows at first, so that a camera cannot take the wrong one. */
export function InvitationSheet({ place: { ticket, presence }, onClose }: { place: Place; onClose: () => void }) {
  const address = useAddress();
  const invitations = (presence?.invitations ?? []).map(({ side, token }) => ({
    label: side === undefined ? 'For watchers' : `For ${capital(side)}`,
    href: hrefOfTicket({ screen: ticket.screen, game: ticket.game, invitation: token }),
    help: side === undefined ? 'Anyone who has this can watch.' : 'The first device to open this takes the seat.',
  }));
  const own = {
    label: 'For another device of your own',
    href: hrefOfTicket(ticket),
    help: 'Whoever has this can play as you.',
  };
  return (
    <Sheet title="Invite" done onClose={onClose}>
      <div className="folds">
        {address && presence
          ? [...invitations, own].map(({ label, href, help }, index) => (
              <details key={label} name="invitation" className="fold" open={index === 0}>
                <summary>
                  <span className="grow">{label}</span>
                  <Icon name="down" />
                </summary>
                <Link label={label} url={address + href} help={help} />
              </details>
            ))
          : address !== undefined && <Notice kind="warning">The host cannot be reached.</Notice>}
      </div>
      <PlainHttp address={address ?? undefined} />
    </Sheet>
  );
}
