import { createStore } from 'zustand/vanilla';
import { isMultiple, isNumeric, isPicked, partsOf, takesText, textOf } from './columns';
import type { Column } from './columns';
import { isPartialDecimal, toHalfWidth } from './decimals';
import { addRow } from './rowActions';
import { keyOf } from './rows';
import { toggled } from './state';
import type { GridStore } from './store';
import type { Choice } from './types';
import { parseCell, parseNumber, plainText } from './values';

export interface Edit {
  rowKey: string;
  column: Column;
  /** For a column that is picked from a list, this is the search. */
  text: string;
  /** The text that it began with, or undefined if it began by typing over the cell. */
  initial: string | undefined;
  /** The last text of a number cell that could be a number. */
  accepted: string;
  /** The ticked values of a cell that takes several. */
  picked: string[];
}

/** The cell being typed in. It has a state of its own, so that a keystroke redraws nothing else. */
export class Editing {
  readonly state = createStore<{ edit?: Edit }>(() => ({}));
  readonly #store: GridStore;

  constructor(store: GridStore) {
    this.#store = store;
  }

  get edit() {
    return this.state.getState().edit;
  }

  get #row() {
    const { sheet } = this.#store;
    return this.edit && sheet.rows[sheet.indexOf(this.edit.rowKey)];
  }

  /** Opens the active cell with its value, or, when typing over it, empty. Returns whether it did. */
  begin({ overtype = false } = {}) {
    const store = this.#store;
    if (store.now.rows.length === 0) addRow(store);
    const { rows, active, rights } = store.now;
    const [row, column] = [rows[active.row], store.schema.shown[active.col]];
    if (!row || !column || !rights.edit || !takesText(column)) return false;
    const value = row[column.key];
    const text = overtype || isPicked(column) ? '' : plainText(column, value, store.lookups);
    const picked = isPicked(column) ? partsOf(column, value) : [];
    const initial = overtype ? undefined : text;
    this.state.setState({
      edit: { rowKey: keyOf(row), column, text, initial, accepted: text, picked },
    });
    store.select(active);
    return true;
  }

  /** Takes what the text box now holds. An input method's unfinished text is never interfered with. */
  input(typed: string, { composing = false } = {}) {
    if (!this.edit) this.begin({ overtype: true });
    const { edit } = this;
    if (!edit) return;
    if (composing || !isNumeric(edit.column)) return this.#change({ text: typed });
    const text = acceptNumber(edit.column, typed, edit.accepted);
    if (!text && typed && edit.initial === undefined) this.cancel();
    else this.#change({ text, accepted: text });
  }

  /** Ticks a choice, or takes it as the cell's one value. */
  pick(choice: Choice) {
    const { edit } = this;
    if (!edit) return;
    this.#store.lookups.remember(edit.column, choice);
    if (!isMultiple(edit.column)) return this.finishWith(choice.value);
    this.#change({ text: '', picked: [...toggled(new Set(edit.picked), choice.value)] });
  }

  finishWith(value: unknown) {
    const [edit, row] = [this.edit, this.#row];
    this.cancel();
    if (!edit) return;
    const { lookups, host } = this.#store;
    if (row) return this.#store.setCell(row, edit.column, value);
    const lost = isPicked(edit.column) ? plainText(edit.column, value, lookups) : textOf(value);
    if (lost && lost !== edit.initial)
      host.warn(`这一行已被其他人删除，${edit.column.title}中的“${lost}”没有写入`);
  }

  commit() {
    const [edit, row] = [this.edit, this.#row];
    if (!edit || !row) return this.finishWith(edit?.text);
    const { column, text, initial, picked } = edit;
    const typed = parseCell(column, text, row, this.#store.lookups);
    if (isMultiple(column))
      this.finishWith([...new Set([...picked, ...partsOf(column, typed)])].join());
    else if (text === initial || (isPicked(column) && !text.trim())) this.cancel();
    else this.finishWith(isUnfinishedNumber(column, text) ? '' : typed);
  }

  cancel() {
    if (this.edit) this.state.setState({ edit: undefined });
  }

  #change(change: Partial<Edit>) {
    this.state.setState(({ edit }) => ({ edit: edit && { ...edit, ...change } }));
  }
}

/** A lone minus or point, which leaves its cell empty. */
export const isUnfinishedNumber = (column: Column, text: string) =>
  isNumeric(column) && /^-?\.?$/.test(text);

/** How many characters of `after` are new, whatever selection they replaced. */
function insertedLength(before: string, after: string) {
  const most = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < most && before[head] === after[head]) head += 1;
  while (head + tail < most && before.at(-1 - tail) === after.at(-1 - tail)) tail += 1;
  return after.length - head - tail;
}

/** While a number is typed, anything that cannot become one reverts to the text before it. */
export function acceptNumber(column: Column, typed: string, before: string) {
  const plain = toHalfWidth(typed);
  // Bad text that was pasted earlier can be mended a letter at a time.
  if (isPartialDecimal(plain) || !isPartialDecimal(before)) return plain;
  const isPasted = insertedLength(before, typed) > 1;
  return (isPasted && parseNumber(column, typed)) || before;
}
