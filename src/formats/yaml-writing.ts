import { COLLECTION_STYLE, dump, type Node, visit } from 'js-yaml';
import { isRecord } from '../engine/scenario/field-groups.ts';

/** Empty lists are left out, except where that says something: no weapons for a member, no units, no score yet. */
function withoutEmpties(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutEmpties);
  if (!isRecord(value)) return value;
  const says = (key: string, each: unknown) =>
    key === 'units' ||
    key === 'scored' ||
    (key === 'weapons' && 'count' in value) ||
    typeof each !== 'object' ||
    Object.keys(each ?? {}).length > 0;
  return Object.fromEntries(
    Object.entries(value).flatMap(([key, each]) => (says(key, each) ? [[key, withoutEmpties(each)]] : [])),
  );
}

function lengthOf(node: Node): number {
  if (node.kind === 'scalar' || node.kind === 'alias') return 'value' in node ? node.value.length : 0;
  const items = node.kind === 'mapping' ? node.items.flatMap(({ key, value }) => [key, value]) : node.items;
  return items.reduce((sum, item) => sum + lengthOf(item) + 2, 2);
}

/** YAML for people to read and change. What is short goes on one line. */
export function writeYaml(value: object): string {
  return dump(withoutEmpties(value), {
    noRefs: true,
    lineWidth: -1,
    flowBracketPadding: true,
    transform: (documents) =>
      visit(documents, (node, { depth }) => {
        if (depth > 2 && 'items' in node && lengthOf(node) < 110) node.style = COLLECTION_STYLE.FLOW;
      }),
  });
}
