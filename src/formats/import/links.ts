import { grouped, LIMITS } from '../../engine/limits.ts';
import type { Library } from './library.ts';
import { Unreadable } from './selection.ts';
import type { Tag } from './tree.ts';

/** An entry, a group, a profile or a rule, and then the links that led to it. Each adds to what the others say. */
export type Chain = readonly [target: Tag, ...links: Tag[]];

export const listIn = (chain: readonly Tag[], ...lists: string[]): Tag[] => chain.flatMap((tag) => tag.list(...lists));

/** Follows the links of one unit, and keeps those that lead nowhere. */
export class Links {
  /** Each link that leads to nothing, with the files that its own file calls for and that were not given. */
  readonly broken = new Map<Tag, readonly string[]>();
  readonly #library: Library;
  readonly #game: string;
  #steps = 0;

  constructor(library: Library, game: string) {
    [this.#library, this.#game] = [library, game];
  }

  step(tag: Tag, depth = 0): void {
    if (++this.#steps > LIMITS.linked || depth > LIMITS.nesting)
      throw new Unreadable(
        `its links loop or multiply; the limit is ${grouped(LIMITS.linked)} entries, ${LIMITS.nesting} deep`,
        tag.place,
      );
  }

  /** Begins again, for the same unit with other picks. */
  reset(): void {
    this.#steps = 0;
    this.broken.clear();
  }

  /** What `link` names by this id. `asker` is an entry of the same file. */
  target(id: string, link: Tag, asker: Tag): Tag | undefined {
    const target = this.#library.find(id, asker);
    if (!target) this.broken.set(link, this.#library.lacking(asker, this.#game));
    return target;
  }

  /** Follows a link to its end. */
  follow(tag: Tag, asker: Tag = tag): Chain | undefined {
    let chain: Chain = [tag];
    while (chain[0].kind.endsWith('Link')) {
      this.step(tag, chain.length);
      const target = this.target(chain[0].get('targetId'), chain[0], chain.length > 1 ? chain[0] : asker);
      if (!target) return undefined;
      chain = [target, ...chain];
    }
    return chain;
  }
}
