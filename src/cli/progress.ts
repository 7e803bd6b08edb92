import { grouped } from '../engine/limits.ts';
import type { Progress } from '../lab/job.ts';
import { bar } from '../report/plain-text.ts';
import { warn } from './output.ts';

const WIDTH = 24;
const [REDRAW_MS, LOG_EVERY_MS] = [200, 5000];

function duration(seconds: number): string {
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

export function progressLine({ done, count, secondsLeft }: Progress, noun: string): string {
  const left = secondsLeft === undefined ? '' : `, about ${duration(secondsLeft)} left`;
  const figures = `${Math.floor((100 * done) / count)}%${count > 1 ? `, ${grouped(Math.floor(done))} of ${grouped(count)} ${noun}` : ''}`;
  return `${bar(done / count, WIDTH).padEnd(WIDTH, '·')} ${figures}${left}`;
}

/**
 * Shows a line until it is told to stop: redrawn in place on a terminal, and otherwise now and then, for a log. Each new
 * notice gets a line of its own.
 */
export function showing(line: () => string, notice: () => string | undefined): () => void {
  const { stderr } = process;
  const clear = () => stderr.isTTY && stderr.write('\r\u001B[K');
  let [said, logged] = [undefined as string | undefined, performance.now()];
  const draw = () => {
    const news = notice();
    if (news !== undefined && news !== said) {
      clear();
      warn(news);
    }
    said = news;
    if (stderr.isTTY) stderr.write(`\r${line().slice(0, (stderr.columns || 80) - 1)}\u001B[K`);
    else if (performance.now() - logged > LOG_EVERY_MS) {
      logged = performance.now();
      warn(line());
    }
  };
  const timer = setInterval(draw, REDRAW_MS);
  return () => {
    clearInterval(timer);
    clear();
  };
}
