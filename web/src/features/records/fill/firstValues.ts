import { newRow } from '@/shared/grid/model/rows';
import { defaultsOf } from '@/shared/record/defaults';
import { withComputedRows } from '@/shared/record/model/derive';
import { entered, isGrid, rowsOf } from '@/shared/record/model/values';
import type { FormField, RecordData } from '@/shared/record/types';

/** The server gives such a field its default, whatever is sent. */
const isFixed = ({ disabled, defaultValue, defaultFrom }: FormField) =>
  disabled && (defaultValue ?? defaultFrom) != null;

/** A new record's values: the defaults, and whatever of `given` the form has a place for. */
export function firstValues(fields: FormField[], given: RecordData = {}) {
  const values = defaultsOf(fields);
  for (const field of entered(fields)) {
    const value = given[field.key];
    if (value == null || value === '' || isFixed(field)) continue;
    const fixed = defaultsOf(field.columns?.filter(isFixed) ?? []);
    if (isGrid(field)) values[field.key] = rowsOf(value).map((row) => newRow({ ...row, ...fixed }));
    else if (typeof value !== 'object') values[field.key] = String(value);
  }
  return withComputedRows(fields, values);
}
