// Node 20 decodes "windows-1252" as Latin-1, so the range where the two differ is spelt out.
const WINDOWS_1252 = '€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008DŽ\u008F\u0090‘’“”•–—˜™š›œ\u009DžŸ';

function utf16Order(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // With no mark, Latin text shows itself by a zero in every other byte.
  const zeros = [0, 0];
  bytes.subarray(0, 200).forEach((byte, index) => (zeros[index % 2]! += byte === 0 ? 1 : 0));
  const most = Math.min(200, bytes.length) / 4;
  return zeros[1]! > most ? 'utf-16le' : zeros[0]! > most ? 'utf-16be' : undefined;
}

function decode(bytes: Uint8Array): string {
  const order = utf16Order(bytes);
  if (order) return new TextDecoder(order).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('latin1')
      .decode(bytes)
      .replaceAll(/[\u0080-\u009F]/g, (char) => WINDOWS_1252[char.charCodeAt(0) - 0x80]!);
  }
}

/** A file's text, whether it is in UTF-8, UTF-16 or Windows-1252, with plain line ends and no byte-order mark. */
export function decodeText(input: string | Uint8Array): string {
  const text = typeof input === 'string' ? input : decode(input);
  return text.replace(/^\uFEFF+/, '').replaceAll(/\r\n?/g, '\n');
}
