import { build, tool } from './shell.mjs';

// The app's list of games and examples is read from the built library.
build();
tool('vite/bin/vite.js', ['build', 'web'], { env: { ...process.env, NODE_ENV: 'production' } });
