import { toast } from '../controls/toast.tsx';

async function register(): Promise<void> {
  const registration = await navigator.serviceWorker.register('./sw.js');
  // A new release waits to be asked for, so that it never takes the files from under a game in play.
  const offer = () => {
    const { waiting } = registration;
    if (!waiting || !navigator.serviceWorker.controller) return;
    const run = () => {
      navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
      waiting.postMessage({ type: 'SKIP_WAITING' });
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
