import { merge } from '@/shared/record/model/merge';
import { isGrid, rowsOf } from '@/shared/record/model/values';
import type { FormField, RecordData } from '@/shared/record/types';

/** Changes made to `seen`, as changes to `latest`. A grid is merged row by row and cell by cell. */
export function carryOver(
  fields: FormField[],
  seen: RecordData,
  changes: RecordData,
  latest: RecordData,
) {
  const changed = fields.filter(({ key }) => key in changes);
  const mine = { ...seen, ...changes };
  // New rows come without ids, and would otherwise be taken for one row.
  for (const { key } of changed.filter(isGrid))
    mine[key] = rowsOf(mine[key]).map((row, at) => ({ ...row, id: row.id ?? `row-carried-${at}` }));
  const { values, clashes } = merge(changed, { seen, mine, stored: seen, theirs: latest });
  return { carried: Object.fromEntries(changed.map(({ key }) => [key, values[key]])), clashes };
}
