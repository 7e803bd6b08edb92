import type { ReactElement, ReactNode } from 'react';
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

export const tag = (name: string, text: string, attributes = {}): string => element(name, attributes, escaped(text));

/** SVG spells these two as JSX does, and the others that we use with hyphens. */
const svgName = (name: string) =>
  ({ className: 'class', viewBox: name, patternUnits: name })[name] ?? name.replaceAll(/[A-Z]/g, '-$&').toLowerCase();

/** Viewers of SVG 1.1 know no colour with an opacity in it. */
function plainly(name: string, value: unknown): [string, unknown][] {
  const [, colour, alpha] = (/^(fill|stroke)$/.test(name) && /^(#\w{6})(\w\w)$/.exec(String(value))) || [];
  return Object.entries(alpha ? { [name]: colour, [`${name}-opacity`]: parseInt(alpha, 16) / 255 } : { [name]: value });
}

/** SVG components that use no hooks, as markup. */
export function markupOf(node: ReactNode): string {
  if (typeof node === 'string' || typeof node === 'number') return escaped(String(node));
  if (!node || node === true) return '';
  if (Array.isArray(node)) return node.map(markupOf).join('');
  const { type, props } = node as ReactElement<{ children?: ReactNode; style?: Attributes }>;
  if (typeof type === 'function') return markupOf((type as (props: unknown) => ReactNode)(props));
  const { children, style, ...rest } = props;
  // A fragment's type is a symbol.
  if (typeof type !== 'string') return markupOf(children);
  const attributes = Object.entries({ ...rest, ...style }).flatMap(([name, value]) => plainly(svgName(name), value));
  return element(type, Object.fromEntries(attributes) as Attributes, markupOf(children));
}
