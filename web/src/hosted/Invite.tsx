import { lazy, Suspense, useState } from 'react';
import { Button } from '../controls/Button.tsx';

const HostSheet = lazy(() => import('./HostSheet.tsx'));

/** Hands a game to the host, for another device to join. `save` gives it as text. */
export function Invite({ save }: { save: () => string | Promise<string> }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon="plus" onClick={() => setOpen(true)}>
        Invite
      </Button>
      <Suspense>{open && <HostSheet save={save} onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
