export type Fields = Record<string, unknown>;

/** Inputs give text where rows hold numbers, and '' where rows hold null. */
const spelling = (value: unknown) =>
  value instanceof Object ? JSON.stringify(value) : String(value ?? '');

const same = (a: unknown, b: unknown) => spelling(a) === spelling(b);

/**
 * Brings a colleague's edit into a form. `adopted` holds the fields that only they changed;
 * `contested` names those that both changed, differently, where the typed value stays.
 */
export function mergeEdits(base: Fields, mine: Fields, theirs: Fields) {
  const adopted: Fields = {};
  const contested: string[] = [];
  for (const name of Object.keys({ ...theirs, ...mine })) {
    const typed = mine[name];
    if (same(theirs[name], base[name]) || same(theirs[name], typed)) continue;
    if (same(typed, base[name])) adopted[name] = theirs[name];
    else contested.push(name);
  }
  return { adopted, contested };
}

/** The server has no spelling for a number that is taken away, and would keep the old one. */
export const clearedNumbers = (values: object, base: Fields) =>
  Object.entries(values)
    .filter(([name, value]) => value === null && typeof base[name] === 'number')
    .map(([name]) => name);

/** The server reads a missing field as unchanged, so an emptied one is sent as ''. */
export function withClearedFields<Values extends object>(values: Values, base: Fields) {
  const cleared = Object.entries(values)
    .filter(([name, value]) => value == null && typeof base[name] === 'string')
    .map(([name]) => [name, '']);
  return { ...values, ...Object.fromEntries(cleared) } as Values;
}
