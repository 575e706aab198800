import { useViewportStore } from '@xyflow/react';
import { useState } from 'react';
import type { SyntheticEvent } from 'react';
import { keyOf } from '@/shared/diagram/layout/types';
import type { Piece } from '@/shared/diagram/layout/types';

/** Up to this many are all drawn, for the browser's search and for screen readers. */
const FEW_PIECES = 300;
/** The view is rounded out to these, so that most moves of the canvas draw nothing anew. */
const TILE = 800;

/** The pieces worth drawing: of a large flow, those around the view. Pass `hold` what is focused or pressed. */
export function useNearby(pieces: Piece[]) {
  const many = pieces.length > FEW_PIECES;
  const [held, setHeld] = useState<string>();
  // As text, which compares by value.
  const tiles = useViewportStore(({ transform: [x, y, zoom], width, height }) =>
    many ? [-x, -y, width - x, height - y].map((at) => Math.floor(at / zoom / TILE)).join() : '',
  );

  function hold({ target }: SyntheticEvent) {
    const piece = many && target instanceof Element && target.closest<HTMLElement>('[data-piece]');
    if (piece) setHeld(piece.dataset.piece);
  }
  if (!many) return { pieces, hold };

  const [left = 0, top = 0, right = 0, bottom = 0] = tiles.split(',').map(Number);
  const overlaps = (start: number, length: number, first: number, last: number) =>
    start + length > (first - 1) * TILE && start < (last + 2) * TILE;
  // Tab leads to the held piece's neighbours in reading order, however far away they lie.
  const heldAt = pieces.findIndex((piece) => keyOf(piece) === held);
  const nearby = pieces.filter(
    ({ x, y, width, height }, index) =>
      Math.abs(index - heldAt) <= 1 ||
      (overlaps(x, width, left, right) && overlaps(y, height, top, bottom)),
  );
  return { pieces: nearby, hold };
}
