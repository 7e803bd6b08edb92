import { createServer, type IncomingMessage, type RequestListener, type Server } from 'node:http';
import { WebSocketServer } from 'ws';
import { InputError } from '../../engine/errors.ts';
import { grouped } from '../../engine/limits.ts';
import { type Greeting, HEARTBEAT_MS, HOST_LIMITS } from '../../table/hosting.ts';
import { digest } from '../fingerprint.ts';
import { addressFor, isOwnHost, isOwnMachine, isOwnOrigin, type Reach } from './addresses.ts';
import { isCode } from './code.ts';
import { Connection } from './connection.ts';
import { Room } from './room.ts';
import { Store } from './store.ts';
import { RefereeThreads } from './threads.ts';

export interface HostOptions extends Reach {
  /** Serves the app, which is of this `build`. */
  readonly app: RequestListener;
  readonly build: string;
  /** Where the games are kept. */
  readonly folder: string;
  readonly mostGames: number;
  /** What another machine must give to begin one. */
  readonly code: string;
  readonly moveSeconds?: number;
  readonly warn: (text: string) => void;
}

const WRONG_HOST = 'This host does not answer to that name. Its owner can give it one with --address.\n';

/** A server for the app that also referees games between devices. It is yet to listen. */
export function createHost(options: HostOptions): Server {
  const [store, threads] = [new Store(options.folder, options.mostGames), new RefereeThreads(options.moveSeconds)];
  const [rooms, connections] = [new Map<string, Room>(), new Set<Connection>()];

  const roomFor = (request: IncomingMessage, greeting: Greeting) => {
    if (greeting.type === 'host' && !isOwnMachine(options, request) && !isCode(greeting.code ?? '', options.code))
      throw new InputError('to begin a game here, give the code that the host printed as it started');
    // A greeting that is sent twice comes to the same game.
    const id = greeting.type === 'host' ? digest(`game ${greeting.key}`) : greeting.game;
    if (!rooms.has(id)) rooms.set(id, new Room(id, store, threads, () => rooms.delete(id)));
    return rooms.get(id)!;
  };

  /** Makes room by dropping the oldest connection that has not got in, so that such cannot keep players out. */
  const dropStranger = () => {
    const stranger = [...connections].find(({ isStranger }) => isStranger);
    stranger?.drop();
    return stranger !== undefined && connections.delete(stranger);
  };

  const server = createServer((request, response) => {
    if (!isOwnHost(options, request))
      return void response.writeHead(403, { 'content-type': 'text/plain' }).end(WRONG_HOST);
    if (request.url !== '/host.json') return options.app(request, response);
    response.writeHead(200, { 'content-type': 'application/json', 'cache-control': 'no-store' });
    response.end(JSON.stringify({ address: addressFor(options, request), needsCode: !isOwnMachine(options, request) }));
  });

  const sockets = new WebSocketServer({
    noServer: true,
    path: '/host',
    maxPayload: HOST_LIMITS.messageBytes,
    verifyClient({ req }, admit) {
      if (!isOwnHost(options, req)) admit(false, 403, WRONG_HOST);
      else if (!isOwnOrigin(options, req)) admit(false, 403, 'Only this host’s own pages may connect to it.\n');
      else if (connections.size < HOST_LIMITS.connections || dropStranger()) admit(true);
      else admit(false, 503, `This host is busy; the limit is ${grouped(HOST_LIMITS.connections)} connections.\n`);
    },
  });
  server.on('upgrade', (request, stream, head) =>
    sockets.handleUpgrade(request, stream, head, (socket) => {
      const connection = new Connection(socket, { ...options, roomFor: (greeting) => roomFor(request, greeting) });
      connections.add(connection);
      socket.on('close', () => connections.delete(connection));
    }),
  );

  const heartbeat = setInterval(() => {
    for (const connection of connections) connection.beat();
    // A page cannot see a ping, so this is how it knows that its connection lives.
    for (const room of rooms.values()) room.tellPresence();
  }, HEARTBEAT_MS).unref();
  return server.on('close', () => (clearInterval(heartbeat), void threads.close()));
}
