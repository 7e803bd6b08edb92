// `const [a, b] = [x, y]` costs a list, an iterator and a call for each item until V8 optimises it, and makes that optimising
// slow. So what is built says `const a = x, b = y`.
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

/** The same module, with no list that is made only to be taken apart. */
export function withPlainBindings(code, file) {
  if (!/\] =\s+\[/.test(code)) return code;
  const [found, exported] = [[], new Set()];
  const add = ({ start, end }, pairs, write) => pairs && found.push({ start, end, pairs, write });
  new Visitor({
    ExportNamedDeclaration: ({ declaration }) => exported.add(declaration),
    VariableDeclaration(node) {
      if (node.kind === 'var' || exported.has(node)) return;
      for (const each of node.declarations) add(each, pairsIn(each.id, each.init), declared);
    },
    ExpressionStatement: (node) => add(node, pairsIn(node.expression.left, node.expression.right), assigned),
  }).visit(parseSync(file, code).program);
  found.sort((a, b) => a.start - b.start);
  function textOf({ start, end }) {
    let [text, done] = ['', start];
    for (const each of found) {
      if (each.start < done || each.end > end) continue;
      text += code.slice(done, each.start) + each.write(each.pairs, textOf);
      done = each.end;
    }
    return text + code.slice(done, end);
  }
  return textOf({ start: 0, end: code.length });
}

export const plainBindings = {
  name: 'plain-bindings',
  transform: { filter: { id: { include: /\.tsx?$/, exclude: /node_modules/ } }, handler: withPlainBindings },
};
