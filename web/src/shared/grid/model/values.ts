import { checkboxValues, isChecked, isLookedUp, isMultiple, partsOf, textOf } from './columns';
import type { Column } from './columns';
import { parseDate, parseDateTime, parseTime } from './dates';
import { isDecimal, parseDecimal, withPlaces, withThousands } from './decimals';
import type { Lookups } from './lookups';
import type { Cells } from './types';

const TAG_LENGTH = 2;
const SEPARATORS = /[,，、;；\n]/;
const YES = new Set(['是', '√', '✓', '✔', '对', 'true', 'yes', 'y', '1']);
const NO = new Set(['', '否', '×', '✗', '错', 'false', 'no', 'n', '0']);

const splitList = (text: string) =>
  text
    .split(SEPARATORS)
    .map((part) => part.trim())
    .filter(Boolean);

/** Text that is not already divided is cut every `tagSplit` characters. */
export function parseTags({ tagSplit }: Pick<Column, 'tagSplit'>, text: string) {
  const length = tagSplit ?? TAG_LENGTH;
  if (length < 1 || SEPARATORS.test(text)) return splitList(text).join(';');
  return (text.match(new RegExp(`\\S{1,${length}}`, 'gu')) ?? []).join(';');
}

function parseCheckbox(column: Column, text: string) {
  const { checked, unchecked } = checkboxValues(column);
  if (text === textOf(checked)) return checked;
  if (text === textOf(unchecked) || NO.has(text.toLowerCase())) return unchecked;
  return YES.has(text.toLowerCase()) ? checked : text;
}

function parseNames(column: Column, text: string, row: Cells, lookups: Lookups) {
  const valueOf = (name: string) => {
    const [only, other] = lookups.byText(column, name, row) ?? [];
    return only && !other ? only.value : undefined;
  };
  if (!isMultiple(column)) return valueOf(text) ?? text;
  return valueOf(text) ?? [...new Set(splitList(text).map((name) => valueOf(name) ?? name))].join();
}

/** Progress is counted in percent, so there 45% is 45. */
export const parseNumber = ({ type }: Column, text: string) =>
  parseDecimal(type === 'progress' ? text.replace(/[%％]\s*$/, '') : text);

/** Turns typed or pasted text into the stored form. What cannot be read is kept as it is. */
export function parseCell(column: Column, raw: string, row: Cells, lookups: Lookups): unknown {
  const text = raw.trim();
  if (column.type === 'checkbox') return parseCheckbox(column, text);
  if (!text) return '';
  if (isLookedUp(column)) return parseNames(column, text, row, lookups);
  switch (column.type) {
    case 'inputNumber':
    case 'progress':
      return parseNumber(column, text) ?? text;
    case 'date':
      return parseDate(text) ?? text;
    case 'datetime':
      return parseDateTime(text) ?? text;
    case 'time':
      return parseTime(text) ?? text;
    case 'tags':
      return parseTags(column, text);
    case 'textarea':
      return raw;
    default:
      return text;
  }
}

/** Replaces names that were written before the answer about them came. */
export function settleNames(column: Column, row: Cells, lookups: Lookups) {
  const parts = partsOf(column, row[column.key]);
  if (parts.every((part) => lookups.byValue(column, part))) return row[column.key];
  const settled = parts.map((part) =>
    lookups.byValue(column, part) ? part : parseNames(column, part, row, lookups),
  );
  return [...new Set(settled)].join();
}

function namesOf(column: Column, value: unknown, lookups: Lookups, whilePending?: string) {
  const nameOf = (part: string) =>
    lookups.byValue(column, part)?.text ??
    (whilePending && lookups.isPending(column, part) ? whilePending : part);
  return partsOf(column, value).map(nameOf).join('、');
}

/** A cell as text that `parseCell` reads back: for the clipboard, and to begin an edit. */
export function plainText(column: Column, value: unknown, lookups: Lookups) {
  if (isLookedUp(column)) return namesOf(column, value, lookups);
  const text = textOf(value);
  if (column.type === 'checkbox') {
    if (isChecked(column, value)) return '是';
    return !text || text === textOf(checkboxValues(column).unchecked) ? '否' : text;
  }
  // The semicolon keeps one long tag from being cut up.
  if (column.type === 'tags' && parseTags(column, text) !== text) return `${text};`;
  return text;
}

export function displayText(column: Column, value: unknown, lookups: Lookups) {
  if (isLookedUp(column)) return namesOf(column, value, lookups, '…');
  const text = textOf(value);
  if (column.type === 'inputNumber') return withThousands(withPlaces(text, column.precision));
  if (column.type === 'progress' && isDecimal(text)) return `${text}%`;
  if (column.type === 'tags') return partsOf(column, value).join('、');
  return plainText(column, value, lookups);
}

export function ellipsis(text: string, length = 25) {
  const characters = Array.from(text);
  return characters.length > length ? `${characters.slice(0, length).join('')}...` : text;
}
