import type { StepState } from '@/shared/diagram/graph';
import type { RequestDetail, Step } from '../types';

/** Who acted, and for whom if they stood in. */
export const actorOf = ({ handlerName, onBehalfOf }: Pick<Step, 'handlerName' | 'onBehalfOf'>) =>
  onBehalfOf ? `${handlerName}（代${onBehalfOf}）` : handlerName;

type Standing = Pick<RequestDetail, 'position' | 'waits' | 'status'> & {
  history: Pick<Step, 'nodeId' | 'status' | 'undone'>[];
};

const REFUSALS: Step['status'][] = ['refused', 'lapsed'];

/** How the diagram marks each node. Of a node that was visited again, the latest visit counts. */
export function statesOf({ position, waits, status, history }: Standing) {
  // A refusal that was outvoted did not fail its node.
  const refusal = history.findLast((step) => REFUSALS.includes(step.status) && !step.undone);
  const stuck = waits.filter(({ problem }) => problem).map(({ nodeId }) => nodeId);
  const marks: [StepState, string[]][] = [
    ['undone', position.undone],
    ['skipped', position.passedOver],
    ['done', position.done],
    ['current', position.current],
    ['failed', status === 'refused' && refusal ? [refusal.nodeId] : stuck],
  ];
  return Object.fromEntries(marks.flatMap(([state, nodes]) => nodes.map((id) => [id, state])));
}

const DECIDED: Step['status'][] = ['submitted', 'approved', 'refused', 'filled', 'copied'];

/** By node: who has it now, or else who dealt with it. */
export function captionsOf(history: Pick<Step, 'nodeId' | 'status' | 'undone' | 'handlerName'>[]) {
  const waiting = new Map<string, Set<string>>();
  const decided = new Map<string, Set<string>>();
  for (const { nodeId, status, undone, handlerName } of history) {
    const names = status === 'open' ? waiting : DECIDED.includes(status) && !undone && decided;
    if (names) names.set(nodeId, (names.get(nodeId) ?? new Set<string>()).add(handlerName));
  }
  return Object.fromEntries(
    [...decided, ...waiting].map(([nodeId, names]) => [nodeId, [...names].join('、')]),
  );
}
