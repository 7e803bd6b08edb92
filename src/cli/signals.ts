import { isatty } from 'node:tty';

/** The signals that ask a program to stop, with the exit status for each. */
const SIGNALS = { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 } as const;

/** Catches them, until the function that it gives is called. */
export function onStopSignal(stop: (status: number) => void): () => void {
  const onTerminal = [0, 1, 2].some(isatty);
  const listener = (signal: keyof typeof SIGNALS) => {
    // Node aborts if it exits normally from a terminal that has closed.
    if (signal === 'SIGHUP' && onTerminal) process.once('exit', () => process.kill(process.pid, signal));
    stop(SIGNALS[signal]);
  };
  for (const signal of Object.keys(SIGNALS)) process.on(signal, listener);
  return () => {
    for (const signal of Object.keys(SIGNALS)) process.off(signal, listener);
  };
}
