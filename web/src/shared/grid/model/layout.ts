import type { Column, Schema } from './columns';
import type { CellType, GridSize } from './types';

const ROW_HEIGHTS: Record<GridSize, number> = { medium: 44, small: 38, mini: 32, tiny: 26 };

const MIN_WIDTH = 48;
const MIN_WIDTHS: Partial<Record<CellType, number>> = {
  date: 135,
  datetime: 190,
  user: 190,
  depart: 190,
};
const USUAL_WIDTHS: Partial<Record<CellType, number>> = {
  checkbox: 72,
  time: 100,
  inputNumber: 110,
  slot: 110,
  textarea: 180,
  upload: 180,
  tags: 160,
  'select-multiple': 160,
};
/** Frozen columns that took more of the width would leave nothing to scroll. */
const MOST_FROZEN = 0.7;

export type Control = 'drag' | 'select' | 'expand' | 'number' | 'form';

export interface PlacedColumn {
  column: Column;
  left: number;
  width: number;
  frozen: boolean;
}

export const minWidthOf = ({ type }: Column) => MIN_WIDTHS[type] ?? MIN_WIDTH;

/** The narrow columns ahead of the data, which never scroll. */
function controlsOf(schema: Schema, editable: boolean) {
  const hasStatistics = schema.shown.some(({ statistics }) => statistics?.length);
  const all: [Control, boolean, number][] = [
    ['drag', editable && schema.dragSort, 32],
    ['select', editable && schema.rowSelection, hasStatistics ? 60 : 40],
    ['expand', schema.expand, 32],
    ['number', schema.rowNumber, 60],
    ['form', editable && schema.subForm, 32],
  ];
  let right = 0;
  return all
    .filter(([, shown]) => shown)
    .map(([control, , width]) => ({ control, width, left: (right += width) - width }));
}

function givenWidth({ width }: Column, available: number) {
  const amount = Number.parseFloat(String(width));
  if (!(amount > 0)) return undefined;
  return String(width).endsWith('%') ? (available * amount) / 100 : amount;
}

const usualWidth = (column: Column) =>
  Math.max(USUAL_WIDTHS[column.type] ?? 120, Math.min(column.title.length * 14 + 44, 240));

interface View {
  editable: boolean;
  /** The width that the grid has. Columns without one of their own share what is left over. */
  available: number;
  resized: ReadonlyMap<string, number>;
  frozenCount: number;
}

export function layoutOf(schema: Schema, { editable, available, resized, frozenCount }: View) {
  const controls = controlsOf(schema, editable);
  const controlsWidth = controls.reduce((sum, { width }) => sum + width, 0);
  const wanted = schema.shown.map((column) => {
    const given = givenWidth(column, available);
    const width = Math.max(given ?? usualWidth(column), minWidthOf(column));
    return { column, width, flexible: given === undefined };
  });
  const spare = available - wanted.reduce((sum, { width }) => sum + width, controlsWidth);
  const extra = Math.max(spare, 0) / wanted.filter(({ flexible }) => flexible).length;

  let left = controlsWidth;
  let frozenWidth = controlsWidth;
  const columns = wanted.map(({ column, width: own, flexible }, index): PlacedColumn => {
    const width = resized.get(column.key) ?? Math.floor(flexible ? own + extra : own);
    const frozen = index < frozenCount && left + width <= available * MOST_FROZEN;
    left += width;
    if (frozen) frozenWidth = left;
    return { column, left: left - width, width, frozen };
  });
  const rowHeight = ROW_HEIGHTS[schema.size];
  return { controls, controlsWidth, columns, frozenWidth, width: left, rowHeight };
}

export type Layout = ReturnType<typeof layoutOf>;
