import { isRecord, unpackLink } from '#ui';
import { routeOf } from '../shell/route.ts';
import { Button } from './Button.tsx';
import { download, fileName } from './sharing.ts';
import { Sheet } from './Sheet.tsx';

const WAYS_IN: Readonly<Record<string, string>> = {
  armies: 'Armies, then “Import an army”',
  referee: 'Referee, then “Open”',
  table: 'Table, then “Open a file”',
};

/** Offers what a long link holds as a file, which every screen that opens the link opens too. */
export default function ShareSheet({ url, onClose }: { url: string; onClose: () => void }) {
  const { screen, params } = routeOf(new URL(url).hash);
  const held = unpackLink(params.get('q')!) as Record<string, unknown>;
  const { title } = isRecord(held['scenario']) ? held['scenario'] : held;
  const [name, json] = [typeof title === 'string' ? title : 'Affray', JSON.stringify(held)];
  const way = WAYS_IN[screen] ?? 'Odds, then “Examples”, then “Open a file”';
  // Chrome shares only a few types of file, and JSON is not among them.
  const files = [new File([json], fileName(`${name}.txt`), { type: 'text/plain' })];
  const canShare = 'canShare' in navigator && navigator.canShare({ files });
  const save = () => (download(`${name}.json`, json, 'application/json'), onClose());
  const send = () =>
    navigator
      .share({ files, text: `To open this, go to ${url.split('#')[0]}, then ${way}.` })
      .then(onClose, (error: Error) => error.name === 'AbortError' || save());
  const footer = (
    <>
      <Button kind={canShare ? undefined : 'primary'} icon="download" onClick={save}>
        Save the file
      </Button>
      {canShare && (
        <Button kind="primary" icon="upload" onClick={() => void send()}>
          Send the file
        </Button>
      )}
    </>
  );
  return (
    <Sheet title="A file is safer" footer={footer} onClose={onClose}>
      <p>
        This link is {url.length.toLocaleString('en')} characters long, and a chat message may cut that short. A file
        arrives whole.
      </p>
      <p className="muted">Whoever gets the file goes to {way}.</p>
    </Sheet>
  );
}
