import { isHit, Kind } from '../search/trace.ts';
import { isClosed } from '../search/window.ts';
import type { Moment } from './replay.ts';
import type { SearchNode } from './searchTree.ts';

export type LineName =
  'header' | 'leaf' | 'table' | 'start' | 'loop' | 'recurse' | 'narrow' | 'cut' | 'return';

export interface CodeLine {
  readonly name: LineName;
  readonly indent: number;
  readonly text: string;
}

/** The node's MAX-VALUE or MIN-VALUE, as its search's settings make it. */
export function pseudocode({ isMax, children, tree: { settings } }: SearchNode): CodeLine[] {
  const [own, other, bound, limit] = isMax ? ['MAX', 'MIN', 'α', 'β'] : ['MIN', 'MAX', 'β', 'α'];
  // In a formula, a side may move twice in a row.
  const inner = children.some((child) => !child.isLeaf && child.isMax === isMax) ? 'VALUE' : `${other}-VALUE`;
  const prunes = settings.algorithm === 'alphabeta';
  const clamps = prunes && settings.bounds === 'hard';
  const window = prunes ? ', α, β' : '';
  const limited = settings.depth !== null || settings.ordering === 'deepening';
  const lines: [LineName, number, string | false][] = [
    ['header', 0, `function ${own}-VALUE(s${window})`],
    ['leaf', 1, limited ? 'if LEAF(s) then return EVAL(s)' : 'if TERMINAL(s) then return UTILITY(s)'],
    ['table', 1, settings.table && 'if TABLE settles s then return TABLE[s]'],
    ['start', 1, `v ← ${isMax ? '−∞' : '+∞'}`],
    ['loop', 1, `for each s′ in ${settings.symmetry ? 'DISTINCT(SUCC(s))' : 'SUCC(s)'}`],
    ['recurse', 2, `v ← ${own.toLowerCase()}(v, ${inner}(s′${window}))`],
    ['narrow', 2, prunes && `${bound} ← ${own.toLowerCase()}(${bound}, v)`],
    [
      'cut',
      2,
      prunes && `if α ${settings.cutoff === 'strict' ? '>' : '≥'} β then return ${clamps ? limit : 'v'}`,
    ],
    ['return', 1, `return ${clamps ? bound : 'v'}`],
  ];
  return lines.flatMap(([name, indent, text]) => (text === false ? [] : [{ name, indent, text }]));
}

/** The call that a step belongs to, and the line of it that runs. */
export function lineAt({ node, entering, step }: Moment): { call: SearchNode; line: LineName } {
  if (entering) return { call: node, line: node.isLeaf ? 'leaf' : 'header' };
  if (node.isLeaf && node.parent) {
    const { alpha, beta } = node.parent.windowAt(step);
    const moved = alpha !== node.window.alpha || beta !== node.window.beta;
    return { call: node.parent, line: moved ? 'narrow' : 'recurse' };
  }
  if (node.isLeaf) return { call: node, line: 'leaf' };
  if (isHit(node.kind ?? Kind.Leaf)) return { call: node, line: 'table' };
  const { alpha, beta } = node.windowAt(step);
  return {
    call: node,
    line: isClosed(alpha, beta, node.tree.settings.cutoff === 'strict') ? 'cut' : 'return',
  };
}
