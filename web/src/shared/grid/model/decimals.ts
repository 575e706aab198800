import Big from 'big.js';

const DECIMAL = /^-?\d+(\.\d+)?$/;
const WRITTEN = /^([+-]?)(\d{1,3}(?:,\d{3})+|\d*)(?:\.(\d*))?(?:e([+-]?\d{1,2}))?(%|万|亿)?$/i;
const POWERS: Record<string, number> = { '%': -2, 万: 4, 亿: 8 };

export const isDecimal = (text: string) => DECIMAL.test(text);

/** Whether it could be the beginning of a number. */
export const isPartialDecimal = (text: string) => /^-?\d*\.?\d*$/.test(text);

/** The number of decimal places as written, so 2 for 0.10. */
export function scaleOf(decimal: string) {
  const point = decimal.indexOf('.');
  return point < 0 ? 0 : decimal.length - point - 1;
}

/** What a Chinese input method types for digits and punctuation, as ASCII. */
export const toHalfWidth = (text: string) =>
  text.normalize('NFKC').replaceAll('。', '.').replaceAll('−', '-').trim();

/** Reads a number as people and Excel write it: ¥1,200.50, (30), 1.5万, 12%, 1.2E+3. */
export function parseDecimal(text: string): string | undefined {
  if (/^(0|-?[1-9]\d*)(\.\d+)?$/.test(text)) return text;
  const bare = toHalfWidth(text)
    .replace(/^\((.+)\)$/, '-$1')
    .replace(/^([+-]?)\s*[¥$€£]\s*/, '$1')
    .replace(/\s*元$/, '');
  const [, sign, whole = '', fraction = '', exponent, unit = ''] = WRITTEN.exec(bare) ?? [];
  if (!whole && !fraction) return undefined;
  const power = Number(exponent ?? 0) + (POWERS[unit] ?? 0);
  const size = new Big(`${whole.replaceAll(',', '') || 0}.${fraction || 0}e${power}`);
  const digits = size.toFixed(Math.max(fraction.length - power, 0));
  return sign === '-' && !size.eq(0) ? `-${digits}` : digits;
}

/** For `InputNumber`, whose own parser drops what it does not know and so reads 1.5万 as 1.5. */
export const parseTypedNumber = (text = '') => parseDecimal(text.replace(/[,，\s]/g, '')) ?? '';

/** Pads with zeros, and never rounds. */
export function withPlaces(decimal: string, places: number | null | undefined) {
  const missing = (places ?? 0) - scaleOf(decimal);
  if (missing <= 0 || !isDecimal(decimal)) return decimal;
  return `${decimal}${decimal.includes('.') ? '' : '.'}${'0'.repeat(missing)}`;
}

/** 1.50 as 1.5, and 2.00 as 2. */
export const withoutPadding = (decimal: string) =>
  decimal.includes('.') ? decimal.replace(/\.?0*$/, '') : decimal;

export function withThousands(decimal: string) {
  if (!isDecimal(decimal)) return decimal;
  return decimal.replace(/\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ','));
}
