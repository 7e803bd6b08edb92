import type { Ruleset } from '../../../engine/ruleset.ts';
import type { Dialect, RosterMapping } from '../../../engine/scenario/dialect.ts';
import { makeTrait, TraitBook } from '../../../engine/traits.ts';
import { plainKey, titleOf } from '../../../engine/wording.ts';
import { traitFault } from '../../unit-checks.ts';
import { fitsAny } from './patterns.ts';

/** The traits that a keyword stands for, where its figure has no brackets: "Anti-MONSTER/VEHICLE 4+" is two. */
function traitsFor(written: string, book: TraitBook): string[] {
  const name = written.replace(/(?<=-)\p{Lu}{2,}(?: \p{Lu}{2,})*/u, (shouted) => titleOf(shouted.toLowerCase()));
  const isSound = (each: string) => book.find(each) && !traitFault(each, book);
  const [, stem, figure] = /^(.{1,80}?) ?\(?((?:\d|\bd\d)[\dd+ ]{0,20})\)?$/i.exec(name) ?? [];
  const [first = '', ...kinds] = stem?.split('/') ?? [];
  const family = first.slice(0, first.indexOf('-') + 1);
  const figured = [first, ...kinds.map((kind) => family + titleOf(kind.toLowerCase()))].map((each) =>
    makeTrait({ name: each, value: figure?.replaceAll(' ', '') }),
  );
  if (figured.every(isSound)) return figured;
  if (isSound(name)) return [name];
  // An ability may begin as a trait does, and be none: "Anti-grav Field".
  return [book.find(name) ? `“${written}”` : written];
}

/** The habits that a system's own file describes. */
export function dialectOf({ id, traits }: Ruleset, mapping: RosterMapping): Dialect {
  const book = new TraitBook(traits);
  const headings = [...mapping.unused.map((heading) => [heading, '']), ...Object.entries(mapping.headings)];
  return {
    game: id,
    mapping,
    system: { test: (name) => fitsAny(name, mapping.game) },
    stats: mapping.needed.stats,
    needed: () => mapping.needed.stats,
    headings: Object.fromEntries(headings.map((pair) => pair.map(plainKey))),
    classes: mapping.labels,
    rule: (name) => traitsFor(name, book),
  };
}
