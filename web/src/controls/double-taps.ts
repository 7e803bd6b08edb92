// The second half of a double-tap would press a button again, or whatever has taken its place. So for a moment the spot
// is covered. Taps elsewhere go through, as do those on anything within `data-repeats`, such as a stepper.
import './overlays.css';
import { released } from '../shell/holds.ts';
import { openSheets } from './Sheet.tsx';

const DOUBLE_TAP_MS = 400;

const cover = Object.assign(document.createElement('div'), { className: 'tap-cover', popover: 'manual' });
let latest: MouseEvent | undefined;

function raise(): void {
  (openSheets.value.at(-1) ?? document.body).append(cover);
  cover.showPopover();
}

const pressesOnce = ({ target }: Event) =>
  target instanceof Element && target.closest('button, a[href]') && !target.closest('[data-repeats]');

function onClick(event: MouseEvent): void {
  // A key's click has no `detail`, and no place.
  if (event.detail === 0 || !pressesOnce(event)) return;
  latest = event;
  Object.assign(cover.style, { left: `${event.clientX}px`, top: `${event.clientY}px` });
  raise();
  const uncover = () => latest === event && cover.remove();
  // What a tap asked for may show only once it is stored.
  setTimeout(() => void released(({ storing }) => storing).then(uncover), DOUBLE_TAP_MS);
}

export function ignoreDoubleTaps(): void {
  addEventListener('click', onClick, true);
  openSheets.subscribe(() => cover.parentNode && raise());
  // The focus stays where the first tap left it.
  cover.addEventListener('mousedown', (event) => event.preventDefault());
  // Enter, held down, is a run of taps.
  addEventListener('keydown', (event) => {
    if (event.repeat && event.key === 'Enter' && pressesOnce(event)) event.preventDefault();
  });
}
