import { toast } from '../controls/toast.tsx';
import { reloadWhenSafe } from './holds.ts';
import { route, samePage } from './route.ts';

/** Another tab has accepted a new release. This one's files are kept for it, so it can wait for a change of page. */
function catchUp(): void {
  const left = route.value;
  route.subscribe(() => samePage(left, route.value) || reloadWhenSafe());
}

async function register(): Promise<void> {
  const { serviceWorker } = navigator;
  let { controller } = serviceWorker;
  serviceWorker.addEventListener('controllerchange', () => {
    if (controller) catchUp();
    ({ controller } = serviceWorker);
  });
  const registration = await serviceWorker.register('./sw.js');
  // A new release waits to be asked for, so that it never takes the files from under a game in play.
  const offer = () => {
    if (!registration.waiting || !controller) return;
    const run = () => {
      // It may have been accepted in another tab since it was offered in this one.
      if (!registration.waiting) return location.reload();
      serviceWorker.addEventListener('controllerchange', () => location.reload());
      registration.waiting.postMessage({ type: 'SKIP_WAITING' });
    };
    toast('A new version is ready.', { label: 'Reload', run });
  };
  offer();
  registration.addEventListener('updatefound', () => registration.installing?.addEventListener('statechange', offer));
}

/** Stores the whole app, once the first screen has had the network to itself for a moment. */
export function keepForOffline(): void {
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
  // Where a browser forbids it, the app still works online.
  addEventListener('load', () => setTimeout(() => void register().catch(() => undefined), 500));
}
