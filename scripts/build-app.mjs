import { install, tool } from './shell.mjs';

install();
tool('vite/bin/vite.js', ['build', 'web'], { env: { ...process.env, NODE_ENV: 'production' } });
