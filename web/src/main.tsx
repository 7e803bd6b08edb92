import './styles/tokens.css';
import './styles/base.css';
import './styles/lists.css';
import './controls/controls.css';
import { createRoot } from 'react-dom/client';
import { ignoreDoubleTaps } from './controls/double-taps.ts';
import { App } from './shell/App.tsx';
import { keepForOffline } from './shell/offline.ts';

createRoot(document.querySelector('#app')!).render(<App />);
ignoreDoubleTaps();
keepForOffline();
