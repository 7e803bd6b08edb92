import { oncePer } from '../../engine/once.ts';
import { quoted } from '../../engine/wording.ts';
import { Conditions, type SelectionNode } from './conditions.ts';
import type { Library } from './library.ts';
import { MOST_TEXT, OPERATIONS } from './operations.ts';
import { isHidden, type Note, Unreadable } from './selection.ts';
import type { Tag } from './tree.ts';

/** What the modifiers of one catalogue are read by. */
export interface ModifierContext {
  readonly library: Library;
  /** BattleScribe applies modifiers as they are listed, and New Recruit by their type. */
  readonly isNewRecruit: boolean;
}

interface Modifier {
  readonly modifier: Tag;
  readonly groups: readonly Tag[];
}

/** Fields that only an army builder shows. */
const DISPLAY = ['page', 'annotation', 'error', 'warning', 'info', 'readme'];

const CATEGORY_TYPES = ['add', 'remove', 'set-primary', 'unset-primary'];

const modifiersIn = (owner: Tag, groups: readonly Tag[] = []): Modifier[] => [
  ...owner.list('modifiers').map((modifier) => ({ modifier, groups })),
  ...owner.list('modifierGroups').flatMap((group) => modifiersIn(group, [...groups, group])),
];

/** New Recruit lets a modifier change selections other than its own. */
const isAimed = (modifier: Tag): boolean =>
  [modifier.get('affects'), modifier.get('scope')].some((target) => target !== '' && target !== 'self');

export const aimsModifiers = (owner: Tag): boolean => modifiersIn(owner).some(({ modifier }) => isAimed(modifier));

function queriesIn(holder: Tag): Tag[] {
  const groups = holder.list('modifiers', 'modifierGroups', 'conditionGroups');
  return [...holder.list('conditions', 'repeats'), ...groups.flatMap(queriesIn)];
}

/** The ids of the selections that its modifiers count. */
export const countedBy = oncePer((owner: Tag): readonly string[] =>
  queriesIn(owner).flatMap((query) => (/instanceOf$/i.test(query.get('type')) ? [] : query.get('childId') || 'any')),
);

/** The same, of only those modifiers that change its price. */
export const pricedBy = (owner: Tag, library: Library): string[] =>
  modifiersIn(owner).flatMap(({ modifier }) =>
    library.typeOf(modifier.get('field'))?.kind === 'costType' ? countedBy(modifier) : [],
  );

const stepOf = ({ modifier }: Modifier) => OPERATIONS.get(modifier.get('type'))?.step ?? 1;

/** The modifiers of an entry, a profile or a rule, and then those of the links that led to it. */
export class Modifiers {
  readonly #owners: readonly Tag[];
  readonly #all: readonly Modifier[];
  readonly #conditions: Conditions;

  constructor(owners: readonly Tag[], self: SelectionNode, { library, isNewRecruit }: ModifierContext) {
    const all = owners.flatMap((owner) => modifiersIn(owner));
    this.#owners = owners;
    this.#all = isNewRecruit ? all.toSorted((a, b) => stepOf(a) - stepOf(b)) : all;
    this.#conditions = new Conditions(self, library);
  }

  #timesOf({ modifier, groups }: Modifier) {
    const each = [...groups, modifier].map((tag) => this.#conditions.timesOf(tag));
    if (each.includes(0)) return 0;
    return (
      each.find((times) => typeof times === 'string') ?? each.reduce<number>((all, times) => all * Number(times), 1)
    );
  }

  /** Those on this field whose conditions hold. Any that cannot be decided, or understood, is noted. */
  on(field: string, label: string, note: Note): { modifier: Tag; times: number }[] {
    return this.#all.flatMap((each) => {
      const { modifier } = each;
      if (!field || modifier.get('field') !== field || isAimed(modifier)) return [];
      const [times, type] = [this.#timesOf(each), modifier.get('type')];
      const isKnown = field === 'category' ? CATEGORY_TYPES.includes(type) : OPERATIONS.has(type);
      if (times === 0) return [];
      if (isKnown && typeof times === 'number') return [{ modifier, times }];
      const doubt = isKnown ? times : `has the unknown type ${quoted(type)}`;
      note(`a modifier to ${label} ${doubt}, so it was not applied`, modifier.place);
      return [];
    });
  }

  apply(field: string, value: string, label: string, note: Note): string {
    return this.on(field, label, note).reduce((before, { modifier, times }) => {
      const after = OPERATIONS.get(modifier.get('type'))!.change(before, modifier, times);
      if (after !== undefined && after.length <= MOST_TEXT) return after;
      const what = `${modifier.get('type')} ${modifier.get('value')}`.slice(0, 60);
      throw new Unreadable(`${label}: cannot apply the modifier "${what}" to "${before.slice(0, 60)}"`, modifier.place);
    }, value);
  }

  isHidden(note: Note): boolean {
    const label = `whether ${quoted(this.#owners[0]!.get('name'))} is hidden`;
    return /^(true|1)$/.test(this.apply('hidden', String(this.#owners.some(isHidden)), label, note));
  }

  /** Notes those that nothing will apply: they are aimed at other selections, or at a field that the owner lacks. */
  noteOthers(hasField: (field: string) => boolean, note: Note, isTaken = true): void {
    for (const each of this.#all) {
      const [{ modifier }, field] = [each, each.modifier.get('field')];
      const isStray = isAimed(modifier) ? isTaken : field !== 'hidden' && field !== 'name' && !hasField(field);
      if (!isStray || DISPLAY.includes(field) || this.#timesOf(each) === 0) continue;
      const why = isAimed(modifier) ? 'is aimed at other selections' : `has the unknown field ${quoted(field)}`;
      note(`a modifier of ${quoted(this.#owners[0]!.get('name'))} ${why}, so it was not applied`, modifier.place);
    }
  }
}
