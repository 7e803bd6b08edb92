import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { InputError, makePath, type KeyPath } from '../../engine/errors.ts';
import { LIMITS } from '../../engine/limits.ts';
import { isRecord } from '../../engine/scenario/field-groups.ts';
import { linesOf } from '../lines.ts';

/** An element of a catalogue or a roster, read alike from XML and from New Recruit's JSON. */
export interface Tag {
  readonly kind: string;
  /** Its own text. */
  readonly text: string;
  /** The file, with the line and column or the path. */
  readonly place: string;
  /** The names of its attributes and of its children, apart from empty lists and XML's own. */
  readonly keys: readonly string[];
  /** An attribute with its spaces tidied, or nothing. */
  get(attribute: string): string;
  /** An attribute with its spaces as they are. */
  written(attribute: string): string;
  /** The items of these lists, such as `profiles`. */
  list(...lists: readonly string[]): Tag[];
  /** Its child elements, in XML that does not keep them in lists. */
  readonly children: readonly Tag[];
  /** The text of a child such as `description`. */
  textOf(child: string): string;
}

export const tidy = (text: string): string => text.normalize('NFC').replaceAll('\0', '').replaceAll(/\s+/g, ' ').trim();

/** What the items of a list are called: `sharedSelectionEntries` holds `selectionEntry`. */
export const itemOf = (list: string): string =>
  list
    .replace(/^shared(.)/, (_, first: string) => first.toLowerCase())
    .replace(/ies$/, 'y')
    .replace(/s$/, '');

const isOwnKey = (key: string) => !/^(xmlns|xsi:|xml:)/.test(key);

/** Says where an offset is. */
type Source = (offset: number) => string;

const localName = ({ name }: XmlElement) => name.slice(name.indexOf(':') + 1);
const elementsIn = ({ children }: XmlElement) => children.filter((child) => child instanceof XmlElement);

class XmlTag implements Tag {
  readonly #element: XmlElement;
  readonly #source: Source;
  /** Kept, so that an element is always the same tag. */
  #lists: Map<string, Tag[]> | undefined;
  /** Each upgrade that is tried asks for the same few again. */
  #tidied: Map<string, string> | undefined;

  constructor(element: XmlElement, source: Source) {
    [this.#element, this.#source] = [element, source];
  }

  get kind(): string {
    return localName(this.#element);
  }

  get text(): string {
    return this.#element.text.trim();
  }

  get place(): string {
    return this.#source(this.#element.start);
  }

  get children(): Tag[] {
    return elementsIn(this.#element).map((child) => new XmlTag(child, this.#source));
  }

  get keys(): string[] {
    const isEmptyList = (child: XmlElement) =>
      child.name.endsWith('s') &&
      Object.keys(child.attributes).length + elementsIn(child).length === 0 &&
      !child.text.trim();
    const children = elementsIn(this.#element).flatMap((child) => (isEmptyList(child) ? [] : localName(child)));
    return [...Object.keys(this.#element.attributes).filter(isOwnKey), ...children];
  }

  written(attribute: string): string {
    return this.#element.attributes[attribute] ?? '';
  }

  get(attribute: string): string {
    const value = this.#element.attributes[attribute];
    if (!value) return '';
    return (this.#tidied ??= new Map()).get(value) ?? this.#tidied.set(value, tidy(value)).get(value)!;
  }

  list(...lists: readonly string[]): Tag[] {
    if (!this.#lists) {
      this.#lists = new Map();
      for (const list of elementsIn(this.#element)) {
        const items = elementsIn(list).map((item) => new XmlTag(item, this.#source));
        if (items.length > 0)
          this.#lists.set(localName(list), this.#lists.get(localName(list))?.concat(items) ?? items);
      }
    }
    return lists.flatMap((list) => this.#lists!.get(list) ?? []);
  }

  textOf(child: string): string {
    return (elementsIn(this.#element).find((each) => localName(each) === child)?.text ?? '').trim();
  }
}

const tooDeep = (file: string) =>
  new InputError([{ file, message: `this is nested too deeply; the limit is ${LIMITS.xmlNesting} levels` }]);

const isTooDeep = (element: XmlElement, depth: number): boolean =>
  depth > LIMITS.xmlNesting ||
  element.children.some((child) => child instanceof XmlElement && isTooDeep(child, depth + 1));

/** The parser knows only XML's five entities, and never reads a DTD. */
export function readXml(text: string, file: string): Tag {
  const placeAt = linesOf(text);
  const source: Source = (offset) => {
    const { line, column } = placeAt(offset);
    return `${file}:${line}:${column}`;
  };
  try {
    // A blank line before the declaration is an accident of saving.
    const root = parseXml(
      text.replace(/^\s+<\?xml[^>]*>/, (start) => start.replaceAll(/\S/g, ' ')),
      { includeOffsets: true },
    ).root!;
    if (isTooDeep(root, 1)) throw tooDeep(file);
    return new XmlTag(root, source);
  } catch (error) {
    if (error instanceof RangeError) throw tooDeep(file);
    if (!(error instanceof XmlError)) throw error;
    const reason = error.message.split(' (line ')[0]!.slice(0, 200);
    const message = /entity/i.test(reason)
      ? `${reason}; XML entities are never expanded`
      : `this XML is damaged or cut short: ${reason}`;
    throw new InputError([{ file, line: error.line, column: error.column, message }]);
  }
}

function scalarText(value: unknown): string {
  if (Array.isArray(value)) return value.filter((each) => typeof each === 'string').join('\n');
  return typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean' ? String(value) : '';
}

/** New Recruit writes attributes as keys, lists as arrays, and an element's text as `$text`. */
export function jsonTag(kind: string, keys: Readonly<Record<string, unknown>>, file: string, path: KeyPath): Tag {
  if (path.length > LIMITS.xmlNesting) throw tooDeep(file);
  const written = (key: string) => scalarText(isRecord(keys[key]) ? keys[key]['$text'] : keys[key]);
  /** Kept, so that an element is always the same tag. */
  const lists = new Map<string, Tag[]>();
  const itemsOf = (list: string) => {
    const item = itemOf(list);
    // A list that was converted from XML keeps its items under their name.
    const items = [keys[list]].flat().flatMap((each) => (isRecord(each) && item in each ? each[item] : each));
    return items.flatMap((each, index) => (isRecord(each) ? jsonTag(item, each, file, [...path, list, index]) : []));
  };
  return {
    kind,
    children: [],
    text: written('$text').trim(),
    get place() {
      return `${file}: ${makePath(path)}`;
    },
    get keys() {
      return Object.keys(keys).filter((key) => isOwnKey(key) && [keys[key] ?? []].flat().length > 0);
    },
    get: (attribute) => tidy(written(attribute)),
    written,
    list: (...names) =>
      names.flatMap((name) => (name in keys ? (lists.get(name) ?? lists.set(name, itemsOf(name)).get(name)!) : [])),
    textOf: (child) => written(child).trim(),
  };
}
