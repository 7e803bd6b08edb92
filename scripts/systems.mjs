// Gathers systems/*.yaml into one JSON file, which the library can import in a browser and with no YAML reader.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { load } from 'js-yaml';
import { ROOT } from './shell.mjs';

const files = readdirSync(join(ROOT, 'systems')).filter((file) => file.endsWith('.yaml'));
const lines = files.toSorted().map((file) => JSON.stringify(load(readFileSync(join(ROOT, 'systems', file), 'utf8'))));
writeFileSync(join(ROOT, 'src/systems/bundled.json'), `[\n${lines.join(',\n')}\n]\n`);
