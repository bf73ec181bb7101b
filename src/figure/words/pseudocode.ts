import { isClosed } from '../../search/window.ts';
import { callAt, type Moment } from '../replay/replay.ts';
import type { SearchNode } from '../replay/searchTree.ts';

export type LineName =
  'header' | 'leaf' | 'table' | 'start' | 'loop' | 'recurse' | 'narrow' | 'cut' | 'return';

export interface CodeLine {
  readonly name: LineName;
  readonly indent: number;
  readonly text: string;
}

/** The node's MAX-VALUE or MIN-VALUE, as its search's settings make it. */
export function pseudocode({ turn, children, tree: { settings, root } }: SearchNode): CodeLine[] {
  const [own, other, bound, limit] = turn === 'MAX' ? ['MAX', 'MIN', 'α', 'β'] : ['MIN', 'MAX', 'β', 'α'];
  // In a formula, a side may move twice in a row.
  const inner = children.some((child) => !child.isLeaf && child.turn === turn) ? 'VALUE' : `${other}-VALUE`;
  const prunes = settings.algorithm === 'alphabeta';
  const clamps = prunes && settings.bounds === 'hard';
  const window = prunes ? ', α, β' : '';
  const lines: [LineName, number, string | false][] = [
    ['header', 0, `function ${own}-VALUE(s${window})`],
    [
      'leaf',
      1,
      root.reachesLimit ? 'if LEAF(s) then return EVAL(s)' : 'if TERMINAL(s) then return UTILITY(s)',
    ],
    ['table', 1, settings.table && 'if TABLE settles s then return TABLE[s]'],
    ['start', 1, `v ← ${turn === 'MAX' ? '−∞' : '+∞'}`],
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

/** What a debugger would show at one step. */
export interface Frame {
  readonly call: SearchNode;
  readonly line: LineName;
  /** Only those that have a value by that line. */
  readonly variables: Readonly<Record<string, number>>;
}

function lineAt(moment: Moment): LineName {
  const { node, entering, step } = moment;
  const call = callAt(moment);
  const { alpha, beta } = call.windowAt(step);
  if (call !== node) return alpha === node.window.alpha && beta === node.window.beta ? 'recurse' : 'narrow';
  if (node.answersAtOnce) return node.isLeaf ? 'leaf' : 'table';
  if (entering) return 'header';
  const { algorithm, cutoff } = node.tree.settings;
  return algorithm === 'alphabeta' && isClosed(alpha, beta, cutoff === 'strict') ? 'cut' : 'return';
}

/** While the class `isAsked` whether to cut, the call waits at that test. */
export function frameAt(moment: Moment, isAsked = false): Frame {
  const call = callAt(moment);
  const { alpha, beta } = call.windowAt(moment.step);
  const v = call.bestChildAt(moment.step)?.value;
  return {
    call,
    line: isAsked ? 'cut' : lineAt(moment),
    variables: {
      ...(call.tree.settings.algorithm === 'alphabeta' && { α: alpha, β: beta }),
      ...(v !== undefined && { v }),
    },
  };
}
