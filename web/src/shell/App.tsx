import './shell.css';
import { lazy, Suspense, useEffect, useRef } from 'react';
import { isLink } from '#ui';
import { Button } from '../controls/Button.tsx';
import { Icon } from '../controls/Icon.tsx';
import { Notice } from '../controls/Notice.tsx';
import { longLink } from '../controls/sharing.ts';
import { Discard } from '../controls/Sheet.tsx';
import { Toasts } from '../controls/toast.tsx';
import { AskedRule } from '../rules/AskedRule.tsx';
import { blocked } from '../store/database.ts';
import { recall, remember } from '../store/remembered.ts';
import { Boundary } from './Boundary.tsx';
import { halted, hrefOf, useRoute } from './route.ts';
import { BACKUP, SCREENS } from './screens.ts';
import { useSignal } from './signal.ts';

const Arrival = lazy(() => import('../question/Arrival.tsx'));
const ShareSheet = lazy(() => import('../controls/ShareSheet.tsx'));

const root = document.documentElement;
const showTheme = () => (root.dataset['theme'] = recall('theme') ?? '');
showTheme();
addEventListener('storage', showTheme);

function switchTheme(): void {
  const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  const wanted = (root.dataset['theme'] || system) === 'dark' ? 'light' : 'dark';
  // Switching back follows the device again.
  root.dataset['theme'] = wanted === system ? '' : wanted;
  remember('theme', root.dataset['theme']);
}

function Lost() {
  return (
    <div className="page narrow">
      <h1>There is no such page</h1>
      <p>
        The link may have been cut short. <a href={hrefOf('odds')}>Go to the odds.</a>
      </p>
    </div>
  );
}

export function App() {
  const route = useRoute();
  const [leaving, waiting, shared] = [useSignal(halted), useSignal(blocked), useSignal(longLink)];
  const main = useRef<HTMLElement>(null);
  const { name = 'Not found', View = isLink(route.href) ? Arrival : Lost } =
    [...SCREENS, BACKUP].find(({ id }) => id === route.screen) ?? {};
  useEffect(() => {
    document.title = `${name} · Affray`;
    scrollTo(0, 0);
  }, [name, route.path.join()]);
  return (
    <div className="shell" data-screen={route.screen}>
      <header className="top-bar">
        <Button className="skip" onClick={() => main.current?.focus()}>
          Skip to the page
        </Button>
        <span className="brand">
          <img src="icon.svg" alt="" width="34" height="34" />
          Affray
        </span>
        <nav aria-label="Screens">
          {SCREENS.map((screen) => (
            <a key={screen.id} href={hrefOf(screen.id)} aria-current={screen.id === route.screen ? 'page' : undefined}>
              <Icon name={screen.icon} />
              {screen.name}
            </a>
          ))}
        </nav>
        <a className="button bare quiet" href={hrefOf(BACKUP.id)} aria-label={BACKUP.name} title={BACKUP.name}>
          <Icon name={BACKUP.icon} />
        </a>
        <Button kind="quiet" icon="theme" label="Switch between light and dark" onClick={switchTheme} />
      </header>
      <main ref={main} tabIndex={-1}>
        {waiting && (
          <Notice kind="error">An older Affray in another tab is holding your saved work. Close that tab.</Notice>
        )}
        <Boundary at={route.href}>
          <Suspense key={route.screen} fallback={<p className="loading">Loading…</p>}>
            <View />
          </Suspense>
          <Suspense>{shared && <ShareSheet url={shared} onClose={() => longLink.set(undefined)} />}</Suspense>
        </Boundary>
        {leaving && <Discard unsaved={leaving.unsaved} onDiscard={leaving.go} onClose={() => halted.set(undefined)} />}
        <AskedRule />
        <Toasts />
      </main>
    </div>
  );
}
