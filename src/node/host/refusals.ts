import { InputError, Refusal } from '../../engine/errors.ts';

export interface Refused {
  readonly reason: string;
  readonly rule?: string;
  /** For the host's owner alone, as it may name their files. */
  readonly fault?: string;
}

/** What a player is told of an error. */
export function refusedFor(error: unknown): Refused {
  if (error instanceof Refusal) return { reason: error.reason, rule: error.rule };
  if (error instanceof InputError) return { reason: error.message };
  return { reason: 'the host failed, and nothing has changed; its terminal says why', fault: String(error) };
}

export const errorFor = ({ reason, rule, fault }: Refused): Error =>
  fault ? new Error(fault) : rule ? new Refusal(rule, reason) : new InputError(reason);
