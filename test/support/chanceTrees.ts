// Trees with chance nodes, and a solver for them that shares no code with the product.
import fc from 'fast-check';
import { nestedLists } from './arbitraries.ts';

/** Weights in twelfths. With at most four levels, every value is a whole number of `UNIT`ths. */
const WEIGHTS = {
  1: [[12]],
  2: [
    [6, 6],
    [3, 9],
    [8, 4],
    [0, 12],
  ],
  3: [
    [4, 4, 4],
    [6, 3, 3],
    [1, 2, 9],
  ],
};
export const UNIT = 12 ** 4;

const leaf = fc.integer({ min: -3, max: 3 });

function nodes(depth) {
  const child =
    depth === 1 ? leaf : fc.oneof({ weight: 1, arbitrary: leaf }, { weight: 4, arbitrary: nodes(depth - 1) });
  return fc
    .tuple(
      fc.constantFrom('max', 'min', 'chance'),
      fc.array(child, { minLength: 1, maxLength: 3 }),
      fc.nat(11),
    )
    .map(([kind, children, pick]) => ({
      kind,
      children,
      weights: WEIGHTS[children.length][pick % WEIGHTS[children.length].length],
    }));
}

export const chanceTrees = nodes(4);

export function textOf(node) {
  if (typeof node === 'number') return String(node);
  const children = node.children.map(
    (child, i) => (node.kind === 'chance' ? `${node.weights[i]}/12: ` : '') + textOf(child),
  );
  return `${node.kind}(${children.join(', ')})`;
}

function inUnits(node) {
  if (typeof node === 'number') return node * UNIT;
  const values = node.children.map(inUnits);
  if (node.kind !== 'chance') return Math[node.kind](...values);
  return values.reduce((sum, value, i) => sum + value * node.weights[i], 0) / 12;
}

export const expectiminimax = (node) => inUnits(node) / UNIT + 0;

/** The tree with each leaf as `change` makes it from its value and its number. */
export function withLeaves(tree, change) {
  let number = 0;
  const copy = (node) =>
    typeof node === 'number' ? change(node, number++) : { ...node, children: node.children.map(copy) };
  return copy(tree);
}

/** Nested lists as text, with one or two leaves unknown. */
export const treesWithX = fc.tuple(nestedLists(3), fc.nat(), fc.nat()).map(([list, first, second]) => {
  const count = list.flat(Infinity).length;
  let number = 0;
  const print = (node) =>
    Array.isArray(node)
      ? `[${node.map(print).join(', ')}]`
      : [first % count, second % (3 * count)].includes(number++)
        ? 'x'
        : String(node);
  return print(list);
});
