import { printable } from './plain-text.ts';

const ESCAPES: Readonly<Record<string, string>> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;',
};

/** Text that stays text in SVG and HTML. */
export const escaped = (text: string): string => printable(text).replaceAll(/[&<>"']/g, (char) => ESCAPES[char]!);

type Attributes = Readonly<Record<string, string | number | undefined>>;

/** An element. Attributes are escaped here; children must be markup already. */
export function element(name: string, attributes: Attributes, ...children: readonly string[]): string {
  const written = Object.entries(attributes).flatMap(([key, value]) =>
    value === undefined ? [] : [` ${key}="${typeof value === 'number' ? Number(value.toFixed(3)) : escaped(value)}"`],
  );
  return `<${name}${written.join('')}>${children.join('')}</${name}>`;
}
