import type { RosterMapping } from '../../../engine/scenario/dialect.ts';
// Stats that a roster gives in words: in an ability's text, or in the name of a rule or a category.
import { Place } from '../../../engine/scenario/fields.ts';
import type { TraitText } from '../../../engine/scenario/scenario.ts';
import { makeTrait, parseTrait, traitName } from '../../../engine/traits.ts';
import type { Figure } from '../figures.ts';
import { answersTo } from '../names.ts';
import type { Reading } from '../profiles.ts';
import { figureIn, wordsOf } from './patterns.ts';

interface Gift {
  /** A stat, or a trait with an X. */
  readonly what: string;
  readonly figure: string;
  readonly to: readonly Figure[];
}

/** What an ability gives, and whether that is all that it says. */
interface Statement {
  readonly gifts: readonly Gift[];
  readonly isWhole: boolean;
}

function giftOf(words: readonly string[], to: readonly Figure[], { gives }: RosterMapping): Gift | undefined {
  for (const [what, patterns] of Object.entries(gives)) {
    const figure = patterns.map((pattern) => figureIn(words, pattern)).find(Boolean);
    if (figure) return { what, figure, to };
  }
  return undefined;
}

/** Each clause of a sentence, and what it gives. Only a sentence that begins by saying who has it gives anything. */
function clausesOf(sentence: string, bearers: readonly Figure[], unit: readonly Figure[], mapping: RosterMapping) {
  const subjectsOf = (start: string, to: readonly Figure[]) =>
    start.includes('NAME')
      ? [...new Set(unit.map(({ name }) => name))].map((name) => ({
          start: wordsOf(start.replace('NAME', () => name)),
          to: unit.filter((figure) => figure.name === name),
        }))
      : [{ start: wordsOf(start), to }];
  const [first = [], ...others] = sentence.split(/ (?:and|but) /).map(wordsOf);
  const subject = [
    ...mapping.bearer.flatMap((start) => subjectsOf(start, bearers)),
    ...mapping.unit.flatMap((start) => subjectsOf(start, unit)),
  ].find(({ start }) => start.every((word, at) => first[at] === word));
  if (!subject) return [undefined];
  return [first.slice(subject.start.length), ...others].map((clause) => giftOf(clause, subject.to, mapping));
}

function statementOf(
  ability: TraitText,
  having: readonly Figure[],
  unit: readonly Figure[],
  mapping: RosterMapping,
): Statement {
  const [name, text] = [traitName(ability), (typeof ability === 'string' ? '' : (ability.text ?? '')).slice(0, 2000)];
  // A name may end by saying whose it is: "Force Field (Captain)".
  const [, stem = name, whose] = /^(.{1,100}?)(?: ?[(:[]| [-–] )([^\d()]{2,100}?)[)\]]?$/.exec(name) ?? [];
  const owners = having.filter((figure) => whose && (answersTo(figure.name, whose) || answersTo(whose, figure.name)));
  const bearers = owners.length > 0 ? owners : having;
  // After its heading, what follows a colon is a list of choices or conditions.
  const [certain = '', ...listed] = text
    .replaceAll(/\s+/g, ' ')
    .replace(/^\p{L}+: /u, '')
    .split(': ');
  const sentences = certain.split(/\. ?/).filter((sentence) => wordsOf(sentence).length > 0);
  const clauses = sentences.flatMap((sentence) => clausesOf(sentence, bearers, owners[0] ? owners : unit, mapping));
  const gifts = clauses.filter((gift) => gift !== undefined);
  if (gifts.length > 0) return { gifts, isWhole: gifts.length === clauses.length && listed.length === 0 };
  const title = wordsOf(owners.length > 0 ? stem : name);
  const [said, lead] = [wordsOf(text), wordsOf(text.split(/[.*\n]/)[0]!)];
  const isLimited = mapping.limits.some((limit) => figureIn(said, `* ${limit} *`) !== undefined);
  const read = (words: readonly string[]) => giftOf(words, bearers, mapping);
  const whole = read(said) ?? read([...title, ...said]) ?? (isLimited ? undefined : read(title));
  const gift = whole ?? (isLimited ? undefined : read([...title, ...lead]));
  return { gifts: gift ? [gift] : [], isWhole: whole !== undefined };
}

/** Of two targets the better stands. A figure that its stat cannot hold gives nothing. */
function give({ what, figure, to }: Gift, { ruleset }: Reading): boolean {
  const [stat, place] = [Object.hasOwn(ruleset.fields.stats, what) && ruleset.fields.stats[what]!, new Place()];
  const value = stat && stat.read(figure, place);
  if (place.problems.length > 0) return false;
  for (const model of to) {
    if (!stat) model.traits = [...model.traits, makeTrait({ name: parseTrait(what).name, value: figure })];
    else if (stat.kind !== 'target' || !(Number(model.stats[what]) < Number(value)))
      model.stats = { ...model.stats, [what]: value };
  }
  return true;
}

/** Turns abilities that state a stat into that stat. Whatever else one says stays, as not applied. */
export function applyStatements(unit: readonly Figure[], mapping: RosterMapping, reading: Reading): void {
  const holders = new Map<string, { readonly ability: TraitText; readonly having: Set<Figure> }>();
  for (const figure of unit)
    for (const ability of figure.traits) {
      const key = JSON.stringify(ability);
      (holders.get(key) ?? holders.set(key, { ability, having: new Set() }).get(key)!).having.add(figure);
    }
  for (const [key, { ability, having }] of holders) {
    const { gifts, isWhole } = statementOf(ability, [...having], unit, mapping);
    const given = gifts.filter((gift) => give(gift, reading));
    if (given.length === 0) continue;
    const isSpent = typeof ability === 'string' || (isWhole && given.length === gifts.length);
    const rest = isSpent ? [] : [{ ...ability, name: `${ability.name} [in part]` }];
    for (const figure of having)
      figure.traits = figure.traits.flatMap((trait) => (JSON.stringify(trait) === key ? rest : [trait]));
  }
}
