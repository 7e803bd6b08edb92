import type { Tag } from './tree.ts';

/** A selection as conditions see it. The topmost stands for the force and the roster. */
export interface Standing {
  /** Every id that it answers to: its entry's, its link's, its groups' and its categories'; and its type. */
  readonly ids: Set<string>;
  /** How many each of its parent has. */
  number: number;
  readonly parent: Standing | undefined;
  readonly children: Standing[];
}

const lineOf = (standing: Standing): Standing[] => [standing, ...(standing.parent ? lineOf(standing.parent) : [])];

function scopesOf(scope: string, self: Standing): Standing[] {
  const line = lineOf(self);
  if (scope === 'self') return [self];
  if (scope === 'parent') return line.slice(1, 2);
  if (scope === 'ancestor') return line.slice(1);
  if (scope === 'root-entry') return line.slice(-2, -1);
  if (['force', 'roster', 'primary-catalogue', 'primary-category'].includes(scope)) return line.slice(-1);
  return line.filter(({ ids }) => ids.has(scope)).slice(0, 1);
}

function countIn({ children }: Standing, id: string, deep: boolean): number {
  return children.reduce(
    (sum, child) =>
      sum + child.number * (Number(id === 'any' || child.ids.has(id)) + (deep ? countIn(child, id, deep) : 0)),
    0,
  );
}

/** What a condition or a repeat counts. Only selections can be counted: points and forces depend on a whole list. */
function counted(query: Tag, self: Standing): number | undefined {
  if (query.get('field') !== 'selections' || query.get('percentValue') === 'true') return undefined;
  const deep = query.get('includeChildSelections') === 'true';
  return scopesOf(query.get('scope'), self).reduce(
    (sum, scope) => sum + countIn(scope, query.get('childId') || 'any', deep),
    0,
  );
}

const COMPARISONS = new Map<string, (count: number, value: number) => boolean>([
  ['lessThan', (count, value) => count < value],
  ['greaterThan', (count, value) => count > value],
  ['equalTo', (count, value) => count === value],
  ['notEqualTo', (count, value) => count !== value],
  ['atLeast', (count, value) => count >= value],
  ['atMost', (count, value) => count <= value],
]);

function holds(condition: Tag, self: Standing): boolean | undefined {
  const type = condition.get('type');
  if (condition.kind === 'conditionGroup')
    return type === 'and' || type === 'or' ? allHold(condition, self, type) : undefined;
  if (type === 'instanceOf' || type === 'notInstanceOf') {
    const is = scopesOf(condition.get('scope'), self).some(({ ids }) => ids.has(condition.get('childId')));
    return is === (type === 'instanceOf');
  }
  const count = counted(condition, self);
  return count === undefined ? undefined : COMPARISONS.get(type)?.(count, Number(condition.get('value')));
}

function allHold(owner: Tag, self: Standing, joined: 'and' | 'or'): boolean | undefined {
  const results = owner.list('conditions', 'conditionGroups', 'localConditionGroups').map((each) => holds(each, self));
  const decisive = joined === 'or';
  return results.includes(decisive) ? decisive : results.includes(undefined) ? undefined : !decisive;
}

/** How many times a modifier, or a group of them, applies; nothing if that cannot be told from one unit alone. */
export function timesOf(modifier: Tag, self: Standing): number | undefined {
  const [met, repeats] = [allHold(modifier, self, 'and'), modifier.list('repeats')];
  if (!met || repeats.length === 0) return met === undefined ? undefined : Number(met);
  const times = repeats.reduce((sum, repeat) => {
    const share = (counted(repeat, self) ?? Number.NaN) / Number(repeat.get('value'));
    return (
      sum +
      (repeat.get('roundUp') === 'true' ? Math.ceil(share) : Math.floor(share)) * Number(repeat.get('repeats') || 1)
    );
  }, 0);
  return Number.isFinite(times) ? times : undefined;
}
