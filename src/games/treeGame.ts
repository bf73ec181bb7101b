import { clamp } from '../base/numbers.ts';
import { opponentOf, type Game, type Key, type Move, type Side } from '../search/game.ts';
import { isLeaf, type Tree } from './tree.ts';

/** A node of the tree at one ply and with one side to move. */
interface Node {
  readonly id: number;
  readonly tree: Tree;
  readonly turn: Side;
  readonly value: number;
  readonly children: readonly Node[];
  readonly moves: readonly Move[];
  readonly height: number;
  /** How many leaves lie to the left of each child; the last entry counts them all. */
  readonly leavesBefore: readonly number[];
}

const NONE: readonly never[] = [];
const ONE_LEAF: readonly number[] = [1];

/** A typed tree as a game: a move picks a child. A child that is shared at one ply is a transposition. */
export class TreeGame implements Game {
  readonly isWinOrLose = false;
  lowestPayoff = Infinity;
  highestPayoff = -Infinity;
  private readonly ancestors: Node[] = [];
  private node: Node;
  private leavesToTheLeft = 0;

  constructor(tree: Tree, root: Side = 'MAX') {
    const built: Map<Tree, Node>[] = [];
    let count = 0;

    const build = (tree: Tree, ply: number, byRotation: Side): Node => {
      const turn = isLeaf(tree) ? byRotation : (tree.side ?? byRotation);
      const alike = (built[2 * ply + Number(turn === 'MAX')] ??= new Map());
      const known = alike.get(tree);
      if (known) return known;

      let node: Node;
      if (isLeaf(tree)) {
        const { value } = tree;
        this.lowestPayoff = Math.min(this.lowestPayoff, value);
        this.highestPayoff = Math.max(this.highestPayoff, value);
        node = {
          id: count++,
          tree,
          turn,
          value,
          children: NONE,
          moves: NONE,
          height: 0,
          leavesBefore: ONE_LEAF,
        };
      } else {
        const children = tree.children.map((child) => build(child, ply + 1, opponentOf(turn)));
        const moves = children.map((_, move) => move);
        const height = 1 + children.reduce((most, child) => Math.max(most, child.height), 0);
        const leavesBefore = [0];
        for (const move of moves) leavesBefore.push(leavesBefore[move] + children[move].leavesBefore.at(-1)!);
        node = { id: count++, tree, turn, value: 0, children, moves, height, leavesBefore };
      }
      alike.set(tree, node);
      return node;
    };

    this.node = build(tree, 0, root);
  }

  name(): string | undefined {
    return this.node.tree.name;
  }

  /** The current leaf's number, from 0 and left to right. */
  leafNumber(): number {
    return this.leavesToTheLeft;
  }

  turn(): Side {
    return this.node.turn;
  }

  moves(): readonly Move[] {
    return this.node.moves;
  }

  play(move: Move): void {
    this.leavesToTheLeft += this.node.leavesBefore[move];
    this.ancestors.push(this.node);
    this.node = this.node.children[move];
  }

  undo(move: Move): void {
    this.node = this.ancestors.pop()!;
    this.leavesToTheLeft -= this.node.leavesBefore[move];
  }

  isOver(): boolean {
    return this.node.height === 0;
  }

  payoff(): number {
    return this.node.value;
  }

  /** A typed tree says nothing about its inner nodes, so all get the same guess. */
  estimate(): number {
    return clamp(0, this.lowestPayoff, this.highestPayoff);
  }

  pliesLeft(): number {
    return this.node.height;
  }

  key(): Key {
    return { high: 0, low: this.node.id };
  }

  centreRank(move: Move): number {
    return Math.abs(2 * move - (this.node.moves.length - 1));
  }
}
