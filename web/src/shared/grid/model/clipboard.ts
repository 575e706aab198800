import { isEditable, isLookedUp, isNumeric, isTemporal } from './columns';
import type { Column } from './columns';
import { isDecimal } from './decimals';
import { hasRoomFor, selectedRows } from './rowActions';
import { keyOf, withCells } from './rows';
import { rangeOf } from './state';
import type { GridStore } from './store';
import { fromTsv, guard, toHtml, toTsv, unguard } from './tsv';
import type { Cells, Choice, Row } from './types';
import { parseCell, plainText } from './values';

interface Copied {
  text: string;
  columns: Column[];
  /** For each cell that holds one known value: which. */
  choices: (Choice | undefined)[][];
}

/** The last copy from any grid. Pasted back, it tells namesakes apart where the text cannot. */
let lastCopied: Copied | undefined;

const kindOf = ({ type, store, dictCode, key }: Column) =>
  type === 'user' || type === 'depart' ? `${type} ${store}` : `${type} ${dictCode} ${key}`;

function selectedColumns({ now, schema }: GridStore) {
  const { left, right } = rangeOf(now);
  return schema.shown.slice(left, right + 1);
}

export function copy(store: GridStore) {
  const [rows, columns] = [selectedRows(store), selectedColumns(store)];
  const texts = rows.map((row) =>
    columns.map((column) => {
      const text = plainText(column, row[column.key], store.lookups);
      return isDecimal(text) ? text : guard(text);
    }),
  );
  const choiceOf = (row: Row, column: Column) =>
    isLookedUp(column) ? store.lookups.byValue(column, String(row[column.key])) : undefined;
  const choices = rows.map((row) => columns.map((column) => choiceOf(row, column)));
  lastCopied = { text: toTsv(texts), columns, choices };
  const isText = columns.map((column) => !isNumeric(column) && !isTemporal(column));
  return { text: lastCopied.text, html: toHtml(texts, isText) };
}

export function clear(store: GridStore) {
  if (!store.now.rights.edit) return;
  const columns = selectedColumns(store).filter(isEditable);
  const empty = columns.map((column) => [column.key, parseCell(column, '', {}, store.lookups)]);
  const cells: Cells = Object.fromEntries(empty);
  store.sheet.write(new Map(selectedRows(store).map((row) => [keyOf(row), cells])));
}

/** People often copy a table with its headings. */
function withoutHeadings(lines: string[][], columns: Column[]) {
  const [first = [], ...rest] = lines;
  const isHeading = (text: string, index: number) =>
    text.replaceAll('*', '').trim() === (columns[index]?.title ?? text);
  return rest.length > 0 && first.every(isHeading) ? rest : lines;
}

/** Writes Excel's text from the selection's corner on, adding rows as needed, as one step. */
export function paste(store: GridStore, text: string) {
  const { now, sheet, lookups, host } = store;
  if (!now.rights.edit || !text) return;
  const range = rangeOf(now);
  const reachable = store.schema.shown.slice(range.left);
  const own = lastCopied?.text === text.replaceAll(/\r?\n/g, '\r\n') ? lastCopied : undefined;
  // Excel ends its last line and a grid does not, so there a final break means an empty cell.
  const lines = own ? fromTsv(`${text}\n`) : withoutHeadings(fromTsv(text), reachable);
  const given = lines.reduce((most, line) => Math.max(most, line.length), 0);

  // A selection that is a whole multiple of the pasted block is filled with it.
  const [down, across] = [range.bottom - range.top + 1, range.right - range.left + 1];
  const tiles = down % lines.length === 0 && across % given === 0;
  const height = tiles ? down : lines.length;
  const columns = reachable.slice(0, tiles ? across : given);
  const missing = Math.max(range.top + height - now.rows.length, 0);
  if (missing > 0 && !now.rights.add) return host.warn('没有新增行的权限，粘贴的行数超出了表格');
  if (!hasRoomFor(store, missing)) return;

  function cellsFor(row: Row, offset: number, isNew: boolean) {
    const cells: Cells = {};
    const line = offset % lines.length;
    columns.forEach((column, index) => {
      const raw = lines[line]?.[index % given];
      // An empty cell leaves a new row its default.
      if (raw === undefined || !isEditable(column) || (isNew && !raw && row[column.key])) return;
      const source = own?.columns[index % given];
      const choice = own?.choices[line]?.[index % given];
      if (source && choice && kindOf(source) === kindOf(column) && !column.parentKey) {
        lookups.remember(column, choice);
        cells[column.key] = choice.value;
      } else {
        const soFar = column.parentKey ? { ...row, ...cells } : row;
        cells[column.key] = parseCell(column, unguard(raw), soFar, lookups);
      }
    });
    return cells;
  }

  const existing = now.rows.slice(range.top, range.top + height);
  const changes = existing.map((row, at) => [keyOf(row), cellsFor(row, at, false)] as const);
  const append = sheet
    .blanks(missing)
    .map((row, at) => withCells(row, cellsFor(row, existing.length + at, true)));
  sheet.write(new Map(changes), { append });
  const corner = { row: range.top + height - 1, col: range.left + columns.length - 1 };
  store.select({ row: range.top, col: range.left }, corner, { reveal: false });
  if (lines.some((line) => line.slice(reachable.length).some(Boolean)))
    host.warn(`最后 ${given - reachable.length} 列超出了表格，没有粘贴`);
}
