// Any page that a player visits can send requests to their network, and can point a name of its own at this machine.
import type { IncomingMessage } from 'node:http';
import { hostname, networkInterfaces } from 'node:os';

const LOOPBACK = ['127.0.0.1', 'localhost'];

/** This machine's addresses on its networks. A home network's comes first, and a container's or a VPN's after it. */
export function lanAddresses(): string[] {
  const rank = (address: string) => Number(!address.startsWith('192.168.')) + Number(!/^(192\.168|10)\./.test(address));
  return Object.values(networkInterfaces())
    .flatMap((each) => each ?? [])
    .flatMap(({ family, internal, address }) => (family === 'IPv4' && !internal ? address : []))
    .toSorted((a, b) => rank(a) - rank(b));
}

const parsed = (url: string) => (URL.canParse(url) ? new URL(url) : undefined);

/** Where a host can be reached, besides on loopback. */
export interface Reach {
  readonly lan: boolean;
  /** The address that its owner has given it, such as a proxy's. */
  readonly address?: URL | undefined;
}

export function isOwnHost({ lan, address }: Reach, { headers }: IncomingMessage): boolean {
  const name = parsed(`http://${headers.host ?? ''}`)?.hostname ?? '';
  if (LOOPBACK.includes(name) || name === address?.hostname) return true;
  const machine = hostname().toLowerCase();
  return lan && [machine, `${machine.split('.')[0]}.local`, ...lanAddresses()].includes(name);
}

/** A proxy may have rewritten `Host`, but leaves `Origin` as it was. */
export const isOwnOrigin = ({ address }: Reach, { headers: { origin, host } }: IncomingMessage): boolean =>
  origin !== undefined && (origin === address?.origin || origin === `http://${host}`);

/** Whether it comes from the host's own machine. Behind a proxy everything seems to, so there nothing counts. */
export const isOwnMachine = ({ address }: Reach, { socket }: IncomingMessage): boolean =>
  !address && socket.remoteAddress === socket.localAddress;

/** The address to put in an invitation: one that another device can open. */
export function addressFor({ address }: Reach, { headers, socket }: IncomingMessage): string {
  const asked = new URL(`http://${headers.host}/`);
  const [shared] = lanAddresses();
  return (
    address?.href ??
    (LOOPBACK.includes(asked.hostname) && shared ? `http://${shared}:${socket.localPort}/` : asked.href)
  );
}
