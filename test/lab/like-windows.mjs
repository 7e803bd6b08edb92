// Loaded before the command, to make its files behave as they may on Windows.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { resolve } from 'node:path';

const open = new Map();
const refuse = (code) => {
  throw Object.assign(new Error(code), { code });
};
const before = (name, check) => {
  const original = fs[name];
  fs[name] = (...args) => (check(...args), original(...args));
};

const { openSync } = fs;
fs.openSync = (path, flags, mode) => {
  const handle = openSync(path, flags, mode);
  open.set(handle, { path: resolve(String(path)), flags: String(flags) });
  return handle;
};
before('closeSync', (handle) => open.delete(handle));
before('ftruncateSync', (handle) => open.get(handle)?.flags.includes('a') && refuse('EPERM'));
before('fsyncSync', (handle) => open.get(handle)?.flags === 'r' && refuse('EPERM'));
const isOpen = (file) => typeof file === 'string' && [...open.values()].some(({ path }) => path === resolve(file));
for (const name of ['renameSync', 'rmSync']) before(name, (...files) => files.some(isOpen) && refuse('EBUSY'));
syncBuiltinESMExports();
