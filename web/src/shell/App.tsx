import './shell.css';
import { Suspense, useEffect, useRef } from 'react';
import { isLink } from '#ui';
import { Button } from '../controls/Button.tsx';
import { Icon } from '../controls/Icon.tsx';
import { Toasts } from '../controls/toast.tsx';
import { Arrival } from '../question/Arrival.tsx';
import { recall, remember } from '../store/remembered.ts';
import { Boundary } from './Boundary.tsx';
import { hrefOf, useRoute } from './route.ts';
import { SCREENS } from './screens.ts';

const root = document.documentElement;
root.dataset['theme'] = recall('theme') ?? '';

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
  const main = useRef<HTMLElement>(null);
  const { name = 'Not found', View = isLink(route.href) ? Arrival : Lost } =
    SCREENS.find(({ id }) => id === route.screen) ?? {};
  useEffect(() => {
    document.title = `${name} · Affray`;
    scrollTo(0, 0);
  }, [name]);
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
        <Button kind="quiet" icon="theme" label="Switch between light and dark" onClick={switchTheme} />
      </header>
      <main ref={main} tabIndex={-1}>
        <Boundary at={route.href}>
          <Suspense key={route.screen} fallback={<p className="loading">Loading…</p>}>
            <View />
          </Suspense>
        </Boundary>
        <Toasts />
      </main>
    </div>
  );
}
