import { textOf } from './columns';
import { cellId, keyOf } from './rows';
import type { GridStore } from './store';
import type { Cells, Row } from './types';

const RELOAD_EFFECT_MS = 1400;

/** Merges colleagues' changes into the rows, and lights up the cells that they changed. */
export class Pushes {
  readonly #store: GridStore;
  readonly #timers = new Map<string, ReturnType<typeof setTimeout>>();
  #held: string | undefined;

  constructor(store: GridStore) {
    this.#store = store;
  }

  /** Names the cell that is being edited in a row's form, which no push may overwrite. */
  hold(cell: string | undefined) {
    this.#held = cell;
  }

  /** Rows are matched by id. An edit in the table has its own text, which wins when it is committed. */
  merge(pushed: Row[]) {
    const { sheet, schema } = this.#store;
    const byId = new Map<unknown, Row>();
    for (const row of pushed) byId.set(row.id, { ...byId.get(row.id), ...row });
    const set = new Map<string, Cells>();
    for (const row of sheet.rows) {
      const theirs = row.id && byId.get(row.id);
      if (!theirs) continue;
      const taken = schema.columns.filter(
        ({ key }) =>
          key in theirs &&
          textOf(theirs[key]) !== textOf(row[key]) &&
          cellId(keyOf(row), key) !== this.#held,
      );
      set.set(keyOf(row), Object.fromEntries(taken.map(({ key }) => [key, theirs[key]])));
    }
    const written = [...(sheet.amend(set, 'push')?.written ?? [])];
    this.#flash(
      written.flatMap(([row, cells]) => Object.keys(cells).map((key) => cellId(keyOf(row), key))),
    );
  }

  #flash(cells: string[]) {
    if (cells.length === 0) return;
    const publish = () => this.#store.update({ flashing: new Set(this.#timers.keys()) });
    const timer = setTimeout(() => {
      // A cell that was pushed again meanwhile has a later timer.
      for (const cell of cells) if (this.#timers.get(cell) === timer) this.#timers.delete(cell);
      publish();
    }, RELOAD_EFFECT_MS);
    for (const cell of cells) this.#timers.set(cell, timer);
    publish();
  }
}
