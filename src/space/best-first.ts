import TinyQueue from 'tinyqueue';
import { spendInForce } from '../dice/budget.ts';

export interface Quest<Node> {
  readonly starts: readonly Node[];
  next(node: Node): readonly Node[];
  /** Nodes with one key are the same, and only the first is followed. */
  key(node: Node): number;
  /** What it has cost, with a guess at the rest. The lowest is followed first. */
  promise(node: Node): number;
  arrived(node: Node): boolean;
  /** How many nodes to follow before giving up. */
  readonly most: number;
}

/** The first node to arrive, following the most promising each time. */
export function bestFirst<Node>(quest: Quest<Node>): Node | undefined {
  let order = 0;
  const entry = (node: Node) => ({ node, promise: quest.promise(node), order: order++ });
  const queue = new TinyQueue(quest.starts.map(entry), (a, b) => a.promise - b.promise || a.order - b.order);
  const seen = new Set<number>();
  for (let best; seen.size < quest.most && (best = queue.pop());) {
    const key = quest.key(best.node);
    if (seen.has(key)) continue;
    seen.add(key);
    if (quest.arrived(best.node)) return best.node;
    spendInForce(500);
    for (const node of quest.next(best.node)) queue.push(entry(node));
  }
  return undefined;
}
