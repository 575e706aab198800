import { expect, test } from 'vitest';
import type { FormField } from '../types';
import { faultOf } from './faults';

const start = { key: 'start', label: '开始', type: 'datetime' } as FormField;

test.each<[Partial<FormField>, unknown, string | undefined]>([
  [{ required: true }, '  ', '请输入甲'],
  [{ validateRules: [{ required: true, message: '${title}要填' }] }, '', '甲要填'],
  [{ validateRules: [{ pattern: 'm' }] }, '', undefined],
  [{ validateRules: [{ pattern: '^A', message: '${title}以 A 开头' }] }, 'B', '甲以 A 开头'],
  [{ validateRules: [{ pattern: 'e' }] }, 'a@b', '请输入正确的邮箱'],
  [{ validateRules: [{ pattern: '*6-16' }] }, '六个汉字也行', undefined],
  [{ validateRules: [{ pattern: '*6-16' }] }, '12345', '请至少输入6-16位任意字符'],
  [{ validateRules: [{ pattern: 'url' }] }, 'https://example.com/a?b=1', undefined],
  [{ validateRules: [{ pattern: 'url' }] }, 'javascript:alert(1)', '请输入正确的网址'],
  [{ required: true, validateRules: [{ pattern: 'n' }] }, 0, undefined],
  [{ required: true, validateRules: [{ pattern: 'n' }] }, '1.', '请输入正确的格式，如：11.11'],
  [{ validateRules: [{ pattern: 'n6-16' }] }, '0012345', undefined],
  [{ validateRules: [{ pattern: 'n6-16' }] }, '12345a', '请输入至少输入6-16位任意数字'],
  [{ validateRules: [{ pattern: 'n6-16' }] }, '123', '请输入至少输入6-16位任意数字'],
  [{ required: true, validateRules: [{ pattern: 'n' }] }, '', '请输入'],
  [{ required: true, validateRules: [{ pattern: 'n' }] }, '1,5', '请输入正确的格式，如：11.11'],
  [{}, '😀'.repeat(200), undefined],
  [{}, '字'.repeat(201), '甲不能超过 200 个字'],
  [{ type: 'checkbox', required: true, customValue: ['Y', 'N'] }, 'N', '请勾选甲'],
  [{ type: 'grid', required: true }, [], '甲至少要有一行'],
  [{ type: 'inputNumber', precision: 1 }, '1.50', undefined],
  [{ type: 'inputNumber', precision: 1 }, '1.25', '甲最多 1 位小数'],
  [{ type: 'inputNumber', min: '0.5' }, '0.49', '甲不能小于 0.5'],
  [{ type: 'inputNumber' }, '100000000000000', '甲的整数部分最多 14 位'],
  [{ type: 'date', notBefore: 'start' }, '2027-03-09', undefined],
  [{ type: 'date', notBefore: 'start' }, '2027-03-08', '甲不能早于开始'],
])('%j with %j', (rules, value, fault) => {
  const field = { key: 'a', label: '甲', type: 'input', ...rules } as FormField;
  expect(faultOf(field, [start, field], { start: '2027-03-09 09:00:00', a: value })).toBe(fault);
});
