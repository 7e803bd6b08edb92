import { quoted } from '../../engine/wording.ts';
import type { Library } from './library.ts';
import type { Tag } from './tree.ts';

/** A selection as conditions see it. The topmost stands for the force and the roster. */
export interface SelectionNode {
  /** Every id that it answers to: its entry's, its link's, its groups' and its categories'; and its type. */
  ids: ReadonlySet<string>;
  /** The id of its primary category. */
  primary?: string | undefined;
  /** How many each of its parent has. */
  number: number;
  readonly parent: SelectionNode | undefined;
  readonly children: readonly SelectionNode[];
}

/** Why a condition cannot be decided, in words that follow "it". */
export type WhyUndecided = string;

const OF_THE_LIST: WhyUndecided = 'depends on the rest of the list';
const unknown = (what: string, written: string): WhyUndecided => `has the unknown ${what} ${quoted(written)}`;
const isDoubt = (result: unknown) => typeof result === 'string';

const LIST_SCOPES = ['force', 'roster', 'primary-catalogue', 'primary-category'];
const TYPE_SCOPES = new Map([
  ['unit', ['unit']],
  ['model', ['model']],
  ['upgrade', ['upgrade']],
  ['model-or-unit', ['model', 'unit']],
]);

const lineOf = (standing: SelectionNode): SelectionNode[] => [
  standing,
  ...(standing.parent ? lineOf(standing.parent) : []),
];

/** The selections that a condition or a constraint looks within; nothing if its scope is unknown. */
export function scopesOf(query: Tag, self: SelectionNode, library: Library): SelectionNode[] | undefined {
  const [scope, line] = [query.get('scope'), lineOf(self)];
  if (scope === 'self') return [self];
  if (scope === 'parent') return line.slice(1, 2);
  if (scope === 'ancestor') return line.slice(1);
  if (scope === 'root-entry') return line.slice(-2, -1);
  if (LIST_SCOPES.includes(scope)) return line.slice(-1);
  const types = TYPE_SCOPES.get(scope.replace(/-self$/, ''));
  const nearestFirst = types && !scope.endsWith('-self') ? [...line.slice(1), self] : line;
  const found = nearestFirst.find(({ ids }) => (types ?? [scope]).some((id) => ids.has(id)));
  if (found) return [found];
  return types || library.find(scope) ? [] : undefined;
}

function countIn({ children }: SelectionNode, id: string, deep: boolean): number {
  let sum = 0;
  for (const child of children)
    if (child.number > 0)
      sum += child.number * (Number(id === 'any' || child.ids.has(id)) + (deep ? countIn(child, id, deep) : 0));
  return sum;
}

const COMPARISONS = new Map<string, (count: number, value: number) => boolean>([
  ['lessThan', (count, value) => count < value],
  ['greaterThan', (count, value) => count > value],
  ['equalTo', (count, value) => count === value],
  ['notEqualTo', (count, value) => count !== value],
  ['atLeast', (count, value) => count >= value],
  ['atMost', (count, value) => count <= value],
]);

/** For each kind of group, the fewest and the most of its conditions that may hold. */
const GROUPS = new Map<string, (all: number, group: Tag) => readonly [number, number]>([
  ['and', (all) => [all, all]],
  ['or', (all) => [1, all]],
  ['not', (all) => [0, all - 1]],
  ['count', (all, group) => [Number(group.get('min')), Number(group.get('max') || all)]],
]);

/** The conditions of one selection's modifiers, for a unit that is alone in its force. */
export class Conditions {
  readonly #self: SelectionNode;
  readonly #library: Library;

  constructor(self: SelectionNode, library: Library) {
    [this.#self, this.#library] = [self, library];
  }

  /** How many times a modifier, or a group of them, applies. */
  timesOf(modifier: Tag): number | WhyUndecided {
    const [met, repeats] = [this.#groupHolds(modifier, 'and'), modifier.list('repeats')];
    if (met !== true || repeats.length === 0) return isDoubt(met) ? met : Number(met);
    let times = 0;
    for (const repeat of repeats) {
      const count = this.#counted(repeat);
      if (isDoubt(count)) return count;
      const round = repeat.get('roundUp') === 'true' ? Math.ceil : Math.floor;
      times += round(count / Number(repeat.get('value'))) * Number(repeat.get('repeats') || 1);
    }
    return Number.isFinite(times) && times >= 0 ? times : 'repeats by something that is not a number';
  }

  /** Only selections can be counted: points and forces depend on a whole list. */
  #counted(query: Tag): number | WhyUndecided {
    const [field, scopes] = [query.get('field'), scopesOf(query, this.#self, this.#library)];
    if (field !== 'selections') return this.#library.isOfList(field) ? OF_THE_LIST : unknown('field', field);
    if (query.get('percentValue') === 'true') return OF_THE_LIST;
    if (!scopes) return unknown('scope', query.get('scope'));
    const deep = query.get('includeChildSelections') === 'true';
    return scopes.reduce((sum, scope) => sum + countIn(scope, query.get('childId') || 'any', deep), 0);
  }

  #isInstance(condition: Tag): boolean | WhyUndecided {
    const [id, scope] = [condition.get('childId'), condition.get('scope')];
    if (scope === 'primary-category') return lineOf(this.#self).at(-2)?.primary === id;
    if (this.#library.find(id)?.kind === 'forceEntry') return OF_THE_LIST;
    const scopes = scopesOf(condition, this.#self, this.#library);
    return scopes?.some(({ ids }) => id === 'any' || ids.has(id)) ?? unknown('scope', scope);
  }

  #holds(condition: Tag): boolean | WhyUndecided {
    const [type, value] = [condition.get('type'), condition.get('value')];
    if (condition.kind === 'conditionGroup') return this.#groupHolds(condition, type || 'and');
    if (condition.kind !== 'condition') return unknown('kind of condition', condition.kind);
    if (type === 'always' || type === 'never') return type === 'always';
    if (type === 'instanceOf' || type === 'notInstanceOf') {
      const is = this.#isInstance(condition);
      return isDoubt(is) ? is : is === (type === 'instanceOf');
    }
    const [compare, count] = [COMPARISONS.get(type), this.#counted(condition)];
    if (!compare) return unknown('condition', type);
    if (isDoubt(count)) return count;
    return value && Number.isFinite(Number(value)) ? compare(count, Number(value)) : unknown('value', value);
  }

  /** A doubtful condition leaves its group in doubt only if it could tip it. */
  #groupHolds(group: Tag, type: string): boolean | WhyUndecided {
    const results = group
      .list('conditions', 'conditionGroups', 'localConditionGroups')
      .map((each) => this.#holds(each));
    const bounds = GROUPS.get(type)?.(results.length, group);
    if (!bounds || bounds.some(Number.isNaN)) return unknown('group of conditions', type);
    const [[fewest, most], doubts] = [bounds, results.filter(isDoubt)];
    const held = results.filter((result) => result === true).length;
    if (held > most || held + doubts.length < fewest) return false;
    return (held >= fewest && held + doubts.length <= most) || doubts[0]!;
  }
}
