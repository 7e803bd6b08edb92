import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { uptime } from 'node:os';
import { InputError } from '../engine/errors.ts';

function isRunning(pid: number): boolean {
  try {
    return pid > 0 && pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

export const lockOf = (file: string): string => `${file}.lock`;

/** Takes a file for this process, until the function that it gives is called. The lock of one that has died is taken over. */
export function lock(file: string): () => void {
  const name = lockOf(file);
  try {
    writeFileSync(name, String(process.pid), { flag: 'wx' });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    const pid = readFileSync(name, 'utf8');
    if (!/^\d*$/.test(pid))
      throw new InputError([{ file, message: `its lock would replace ${name}; name another file` }]);
    // Since the machine last started, another program may have been given the same number.
    if (isRunning(Number(pid)) && Date.now() - statSync(name).mtimeMs < uptime() * 1000) {
      const message = `process ${pid} is writing these rows; if it is not Affray, delete ${name}`;
      throw new InputError([{ file, message }]);
    }
    writeFileSync(name, String(process.pid));
  }
  return () => rmSync(name, { force: true });
}
