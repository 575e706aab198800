import { Background, ReactFlow, ReactFlowProvider, ViewportPortal } from '@xyflow/react';
import type { Connection, Edge } from '@xyflow/react';
import '@xyflow/react/dist/base.css';
import { useCallback, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { nodeIn } from '@/shared/diagram/graph';
import type { Graph } from '@/shared/diagram/graph';
import { automaticLayout } from '@/shared/diagram/layout/automatic';
import { DRAWN_SCALE, drawnLayout, isDrawn } from '@/shared/diagram/layout/drawn';
import { centreOf, moved } from '@/shared/diagram/layout/geometry';
import { Lines } from '@/shared/diagram/Lines';
import { useEditor, useRemove } from '../designer/editor';
import { addBranch, canConnect, connect } from '../edit/insert';
import type { Selection } from '../edit/insert';
import { moveNode } from '../edit/update';
import styles from './Canvas.module.css';
import { canvasNode, nodeRecycler } from './canvasNodes';
import type { PieceNode, Run } from './canvasNodes';
import { CardActions, CardView } from './CardView';
import type { CardAction } from './CardView';
import { Plus } from './Plus';
import { useNearby } from './useNearby';
import { useView } from './useView';
import { ViewControls } from './ViewControls';

const NODE_TYPES = { card: CardView, plus: Plus };
/** The layout routes every line, so they are drawn as one picture rather than as edges. */
const NO_EDGES: Edge[] = [];
const SNAP = 5;

function layoutOf(graph: Graph, editing: boolean) {
  if (isDrawn(graph)) return drawnLayout(graph, editing);
  const layout = automaticLayout(graph, editing);
  // With the start as origin, the picture stays where it is when a branch widens it.
  const [start] = layout.pieces;
  return start ? moved(layout, { x: -centreOf(start).x, y: 0 }) : layout;
}

function Surface({ run }: { run?: Run }) {
  const editor = useEditor();
  const { graph, readOnly, select, change, apply } = editor;
  const [dragged, setDragged] = useState<Graph>();
  const shown = dragged ?? graph;
  const drawn = useMemo(() => isDrawn(graph), [graph]);
  const layout = useMemo(() => layoutOf(shown, !readOnly), [shown, readOnly]);
  const view = useView(layout, drawn, !!run);

  const { pieces, hold } = useNearby(layout.pieces);
  const [recycle] = useState(nodeRecycler);
  const nodes = recycle(pieces.map((piece) => canvasNode(piece, editor, drawn, run)));

  function draggedTo({ data: { piece }, position }: PieceNode) {
    const node = piece.kind === 'node' ? nodeIn(graph, piece.node.id) : undefined;
    if (!node?.bounds) return graph;
    const step = (to: number, from: number) => Math.round((to / DRAWN_SCALE - from) / SNAP) * SNAP;
    const by = { x: step(position.x, node.bounds.x), y: step(position.y, node.bounds.y) };
    const next = by.x || by.y ? moveNode(graph, node.id, by) : graph;
    // A step cannot be dragged out of its subprocess.
    return isDrawn(next) ? next : shown;
  }

  function endsOf({ source, target }: Connection | Edge) {
    const [from, to] = [source, target].map((key) => nodeIn(graph, key.slice('node:'.length)));
    return from && to && canConnect(from, to) ? ([from, to] as const) : undefined;
  }

  return (
    <ReactFlow<PieceNode>
      aria-label="流程画布"
      className={styles.canvas}
      forceColorMode="light"
      nodes={nodes}
      edges={NO_EDGES}
      nodeTypes={NODE_TYPES}
      minZoom={0.15}
      maxZoom={1.6}
      panOnScroll
      zoomOnDoubleClick={false}
      paneDragThreshold={4}
      nodeDragThreshold={4}
      connectionRadius={0}
      connectOnClick={false}
      elementsSelectable={false}
      nodesFocusable={false}
      disableKeyboardA11y
      deleteKeyCode={null}
      selectionKeyCode={null}
      panActivationKeyCode={null}
      proOptions={{ hideAttribution: true }}
      onPaneClick={() => select(undefined)}
      onPointerDownCapture={hold}
      onFocusCapture={hold}
      onFocus={({ target }) => view.revealFocused(target)}
      onNodeDrag={(_, node) => setDragged(draggedTo(node))}
      onNodeDragStop={(_, node) => {
        change(draggedTo(node));
        setDragged(undefined);
      }}
      isValidConnection={(connection) => !!endsOf(connection)}
      onConnect={(connection) => {
        const ends = endsOf(connection);
        if (ends) apply(connect(graph, ...ends));
      }}
    >
      <Background gap={20} color="#cfd5df" />
      <ViewportPortal>
        <Lines lines={layout.lines} taken={run?.taken} />
      </ViewportPortal>
      <ViewControls drawn={drawn} onFit={view.fit} onHome={view.home} />
    </ReactFlow>
  );
}

function useCardActions() {
  const { graph, select, apply } = useEditor();
  const remove = useRemove();
  function act(action: CardAction, target: Selection) {
    const node = nodeIn(graph, target.id);
    if (action === 'open') select(target);
    else if (action === 'remove') remove(target);
    else if (node) apply(addBranch(graph, node));
  }
  const latest = useRef(act);
  useLayoutEffect(() => {
    latest.current = act;
  });
  return useCallback<typeof act>((action, target) => latest.current(action, target), []);
}

/** The flow, to be edited. `run` is a path to pick out on it. */
export function Canvas({ run }: { run?: Run }) {
  return (
    <div className={styles.frame}>
      <CardActions value={useCardActions()}>
        <ReactFlowProvider>
          <Surface run={run} />
        </ReactFlowProvider>
      </CardActions>
    </div>
  );
}
