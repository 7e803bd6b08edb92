// The hosted games that this device has a place at. The games themselves are their hosts'.
import { hrefOf } from '../shell/route.ts';
import { change } from '../store/database.ts';
import type { Stored } from '../store/records.ts';

/** All that it takes to come back. `key` is this device's own, and `invitation` is what first let it in. */
export interface Ticket {
  readonly screen: string;
  readonly game: string;
  readonly key: string;
  readonly invitation?: string | undefined;
}

export type HostedRecord = Stored<'games'> & {
  readonly extra: { readonly hosted: 1; readonly ticket: Ticket; readonly side?: string | undefined };
};

export const isHosted = (record: Stored<'games'>): record is HostedRecord =>
  (record.extra as HostedRecord['extra'] | undefined)?.hosted === 1;

/** With no `key`, this is an invitation. */
export const hrefOfTicket = ({ screen, game, key, invitation }: Omit<Ticket, 'key'> & Partial<Ticket>): string =>
  hrefOf(screen, ['hosted', game], { invitation, key });

function recordOf(ticket: Ticket, title = '', game = '', side?: string) {
  return { id: `hosted-${ticket.invitation ?? ticket.key}`, title, game, save: '', extra: { hosted: 1, ticket, side } };
}

/** The ticket with which this device has answered an invitation before; or else this new one, stored before it is used. */
export async function ticketFor(fresh: Ticket): Promise<Ticket> {
  const record = recordOf(fresh);
  // Where nothing can be stored, the address alone keeps the key.
  const kept = await change('games', record.id, (stored) => stored ?? record).catch(() => record);
  return (kept as HostedRecord).extra.ticket;
}

export function keepTicket(ticket: Ticket, title: string, game: string, side: string | undefined): Promise<unknown> {
  const record = recordOf(ticket, title, game, side);
  return change('games', record.id, () => record);
}
