import { deflateSync, Inflate } from 'fflate';
import { InputError } from '../engine/errors.ts';
import { LIMITS } from '../engine/limits.ts';
import { isTooDeep, tooDeep, tooLarge } from './bounds.ts';

// A link is `affray1.DATA.CHECK`: JSON, deflated, in URL-safe Base64, and then a checksum of DATA.
// The checksum comes last so that a link cut short is noticed, and so that none ends in a dash for a chat program to drop.
const LINK_VERSION = 1;
const START = /^\s*<?(?:(?:[a-z][a-z+.-]*:\/\/[^\s#]*)?#(?:\S*?[&=])?)?affray(\d+)\./i;
/** Deflate grows a byte to at most about a thousand, so one step can pass the limit only by a little. */
const STEP = 2048;

/** Whether this is a link, whole or damaged, with or without an address before it. */
export const isLink = (text: string): boolean => START.test(text.slice(0, 2000));

/** 32-bit FNV-1a. */
export function checksum(text: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, '0');
}

export function packLink(value: unknown, address = ''): string {
  const json = new TextEncoder().encode(JSON.stringify(value));
  if (json.length > LIMITS.scenarioBytes) throw tooLarge(undefined, LIMITS.scenarioBytes, 'as a link, this would be');
  const bytes = Array.from(deflateSync(json, { level: 9 }), (byte) => String.fromCharCode(byte)).join('');
  const data = btoa(bytes).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return `${address && `${address.split('#')[0]}#`}affray${LINK_VERSION}.${data}.${checksum(data)}`;
}

function inflated(data: string): string {
  const bytes = atob(data.replaceAll('-', '+').replaceAll('_', '/'));
  const decoder = new TextDecoder('utf-8', { fatal: true });
  let [json, size] = ['', 0];
  const stream = new Inflate((chunk, last) => {
    if ((size += chunk.length) > LIMITS.scenarioBytes)
      throw tooLarge(undefined, LIMITS.scenarioBytes, 'what this link holds is');
    json += decoder.decode(chunk, { stream: !last });
  });
  for (let at = 0; at < bytes.length; at += STEP) {
    const step = Uint8Array.from(bytes.slice(at, at + STEP), (char) => char.charCodeAt(0));
    stream.push(step, at + STEP >= bytes.length);
  }
  return json;
}

/** What a link holds, as plain data that is yet to be checked. */
export function unpackLink(link: string): unknown {
  const start = START.exec(link.slice(0, 2000));
  if (!start) throw new InputError('this is not an Affray link, which has "affray1." after its "#"');
  if (Number(start[1]) > LINK_VERSION)
    throw new InputError(
      `this link is version ${start[1]}, which needs a newer Affray; this one reads version ${LINK_VERSION}`,
    );
  if (link.length > 2 * LIMITS.scenarioBytes) throw tooLarge(undefined, LIMITS.scenarioBytes, 'this link is');
  // Mail programs break long lines.
  const rest = link.slice(start[0].length).replaceAll(/\s|%0[AD]|%20/gi, '');
  const dot = rest.indexOf('.');
  const [data, check] = [rest.slice(0, dot), rest.slice(dot + 1, dot + 9)];
  if (dot < 0 || check.length < 8) throw new InputError('this link has been cut short; copy the whole of it again');
  const damaged = new InputError('this link is damaged: part of it has been changed or lost; copy it again');
  if (check !== checksum(data)) throw damaged;
  let value: unknown;
  try {
    value = JSON.parse(inflated(data));
  } catch (error) {
    throw error instanceof InputError ? error : damaged;
  }
  if (isTooDeep(value)) throw tooDeep(undefined);
  return value;
}
