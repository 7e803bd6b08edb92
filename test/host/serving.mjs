// A host in a process of its own, for a test to kill.
import { createHost } from '../../src/node/host/host.ts';

const [folder, build] = process.argv.slice(2);
const server = createHost({ app() {}, build, folder, mostGames: 10, code: 'unused', lan: false, warn: console.error });
server.listen(0, '127.0.0.1', () => process.stdout.write(String(server.address().port)));
