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

/** With no `key`, this is an invitation, or leads to the key that this device has stored. */
export const hrefOfTicket = ({ screen, game, key, invitation }: Omit<Ticket, 'key'> & Partial<Ticket>): string =>
  hrefOf(screen, ['hosted', game], { invitation, key });

function recordOf(ticket: Ticket, title = '', game = '', side?: string) {
  return {
    id: `hosted-${ticket.invitation ?? ticket.game}`,
    title,
    game,
    save: '',
    extra: { hosted: 1, ticket, side },
  };
}

/** The ticket with which this device has come by this link before; or else this one. None, if nothing can be stored. */
export async function ticketFor(fresh: Ticket): Promise<Ticket | undefined> {
  const record = recordOf(fresh);
  const kept = await change('games', record.id, (stored) => stored ?? record).catch(() => undefined);
  return (kept as HostedRecord | undefined)?.extra.ticket;
}

export function keepTicket(ticket: Ticket, title: string, game: string, side: string | undefined): Promise<unknown> {
  const record = recordOf(ticket, title, game, side);
  return change('games', record.id, () => record);
}
