import {
  flowsFrom,
  flowsTo,
  hostOf,
  isEnding,
  nodeIn,
  outlineOf,
  tiesOf,
} from '@/shared/diagram/graph';
import type { Flow, Graph } from '@/shared/diagram/graph';
import { groupBy } from '@/shared/diagram/outline';
import type { Link } from '@/shared/diagram/outline';

export function flood(seeds: string[], links: Link[]) {
  const outgoing = groupBy(links, ({ from }) => from);
  const reached = new Set(seeds);
  for (const id of reached) for (const { to } of outgoing.get(id) ?? []) reached.add(to);
  return reached;
}

/** The ties from each node to the timers on it and the steps in it. */
export const belongings = ({ nodes }: Graph): Link[] =>
  nodes.flatMap((node) =>
    [hostOf(node), node.parent].flatMap((from) => (from ? { from, to: node.id } : [])),
  );

/** The nodes to which some way leads from the start of their scope. */
export const reachable = ({ nodes, flows }: Graph) =>
  flood(
    nodes.filter(({ type }) => type === 'start').map(({ id }) => id),
    tiesOf(nodes, flows),
  );

/** Each branch of a split with all that follows it, loops aside. */
function branchesOf(graph: Graph, splitId: string) {
  const shape = outlineOf(graph);
  const onward = shape.order.flatMap((id) => shape.ins(id)).filter(({ flow }) => flow);
  const branches = shape
    .outs(splitId)
    .flatMap((tie) =>
      tie.flow && !shape.back.has(tie) ? { flow: tie.flow, reach: flood([tie.to], onward) } : [],
    );
  return { order: shape.order, branches };
}

/** The first node at which branches of a split meet again. */
export function meetingOf(graph: Graph, splitId: string) {
  const { order, branches } = branchesOf(graph, splitId);
  return order.find((id) => branches.filter(({ reach }) => reach.has(id)).length > 1);
}

/** The branch that carries the flow on, as opposed to ending it early or looping back. */
export function mainBranchOf(graph: Graph, splitId: string): Flow | undefined {
  const ends = graph.nodes.filter(({ type }) => type === 'end');
  const weight = (reach: Set<string>) =>
    reach.size + (ends.some(({ id }) => reach.has(id)) ? graph.nodes.length : 0);
  return branchesOf(graph, splitId)
    .branches.toSorted((a, b) => weight(a.reach) - weight(b.reach))
    .at(-1)?.flow;
}

/** The flow that begins the unbranched stretch before a node. */
function stretchBefore(graph: Graph, id: string) {
  let first: Flow | undefined;
  for (let at = id, steps = 0; steps < graph.nodes.length; steps += 1) {
    const [flow, another] = flowsTo(graph, at);
    if (!flow || another) break;
    first = flow;
    at = flow.from;
    if (flowsFrom(graph, at).length > 1) break;
  }
  return first;
}

/** For an ending off the main line, the split or the timer from which its branch leaves. */
export function sideEndingSource(graph: Graph, id: string) {
  const ending = nodeIn(graph, id);
  const first = ending && isEnding(ending) ? stretchBefore(graph, id) : undefined;
  const source = nodeIn(graph, first?.from);
  if (!source || hostOf(source)) return source;
  const isSide = flowsFrom(graph, source.id).length > 1 && mainBranchOf(graph, source.id) !== first;
  return isSide ? source : undefined;
}
