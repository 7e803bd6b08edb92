// Two forms that read well are slow in V8, so what is built says the same in other words.
// - `const [a, b] = [x, y]` costs a list, an iterator and a call for each item until it is optimised.
// - In Node 20, `{ ...a, b }` gives each object that it makes a shape of its own, which all that read it must learn afresh.
import { parseSync, Visitor } from 'rolldown/utils';

const isUneven = (item) => !item || ['SpreadElement', 'RestElement', 'AssignmentPattern'].includes(item.type);

/** Each target with its value, if a list is taken apart just as it is written. */
function pairsIn(targets, values) {
  if (targets?.type !== 'ArrayPattern' || values?.type !== 'ArrayExpression') return undefined;
  const [left, right] = [targets.elements, values.elements];
  if (left.length === 0 || left.length !== right.length || [...left, ...right].some(isUneven)) return undefined;
  return left.map((target, index) => ({ target, value: right[index], held: `held$${target.start}` }));
}

// In both forms, every value is worked out before any is taken apart or assigned.
function declared(pairs, textOf) {
  const isName = ({ target }) => target.type === 'Identifier';
  const first = pairs.map((pair) => `${isName(pair) ? pair.target.name : pair.held} = ${textOf(pair.value)}`);
  const after = pairs.filter((pair) => !isName(pair)).map(({ target, held }) => `${textOf(target)} = ${held}`);
  return [...first, ...after].join(', ');
}

function assigned(pairs, textOf) {
  const first = pairs.map(({ value, held }) => `${held} = ${textOf(value)}`);
  const after = pairs.map(({ target, held }) => `(${textOf(target)} = ${held});`);
  return `{ const ${first.join(', ')}; ${after.join(' ')} }`;
}

/** It is only a spread that comes first that does so. */
const extended = (properties, textOf) => `{ __proto__: Object.prototype, ${properties.map(textOf).join(', ')} }`;

const isExtension = (properties) =>
  properties.length > 1 &&
  properties[0].type === 'SpreadElement' &&
  !properties.some(({ key }) => (key?.name ?? key?.value) === '__proto__');

/** The same module, with neither form. */
export function quickened(code, file) {
  if (!/\] =\s+\[|\{\s*\.\.\./.test(code)) return code;
  const [found, exported] = [[], new Set()];
  const add = ({ start, end }, parts, write) => parts && found.push({ start, end, parts, write });
  new Visitor({
    ExportNamedDeclaration: ({ declaration }) => exported.add(declaration),
    VariableDeclaration(node) {
      if (node.kind === 'var' || exported.has(node)) return;
      for (const each of node.declarations) add(each, pairsIn(each.id, each.init), declared);
    },
    ObjectExpression: (node) => isExtension(node.properties) && add(node, node.properties, extended),
    ExpressionStatement: (node) => add(node, pairsIn(node.expression.left, node.expression.right), assigned),
  }).visit(parseSync(file, code).program);
  found.sort((a, b) => a.start - b.start);
  function textOf({ start, end }) {
    let [text, done] = ['', start];
    for (const each of found) {
      if (each.start < done || each.end > end) continue;
      text += code.slice(done, each.start) + each.write(each.parts, textOf);
      done = each.end;
    }
    return text + code.slice(done, end);
  }
  return textOf({ start: 0, end: code.length });
}

export const quickening = {
  name: 'quickening',
  transform: { filter: { id: { include: /\.tsx?$/, exclude: /node_modules/ } }, handler: quickened },
};
