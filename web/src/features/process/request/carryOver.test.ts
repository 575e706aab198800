import { expect, test } from 'vitest';
import { payloadOf } from '@/shared/record/model/payload';
import type { FormField } from '@/shared/record/types';
import { carryOver } from './carryOver';

const columns = [{ key: 'fare', label: '票价', type: 'inputNumber' }];
const grid = { key: 'legs', label: '行程', type: 'grid', columns } as FormField;
const fields = [{ key: 'reason', label: '事由', type: 'input' } as FormField, grid];
const row = (letter: string | null, fare: string) => ({ id: letter && letter.repeat(32), fare });

test('my rows are carried over a colleague’s, and neither side’s edits are lost', () => {
  const seen = { reason: '开会', legs: [row('a', '1'), row('b', '2')] };
  const mine = { legs: [row('a', '10'), row('b', '2'), row(null, '4'), row(null, '5')] };
  const latest = { reason: '培训', legs: [row('a', '1'), row('b', '20'), row('c', '3')] };
  const { carried, clashes } = carryOver(fields, seen, mine, latest);
  expect(clashes).toEqual([]);
  expect(Object.keys(carried)).toEqual(['legs']);
  expect(payloadOf([grid], carried)).toEqual({
    legs: [row('a', '10'), row('b', '20'), row('c', '3'), row(null, '4'), row(null, '5')],
  });
});

test('a cell that both changed is in dispute', () => {
  const [seen, mine, latest] = ['1', '10', '11'].map((fare) => ({ legs: [row('a', fare)] }));
  expect(carryOver(fields, seen!, mine!, latest!).clashes).toEqual([
    { key: 'legs', rowId: 'a'.repeat(32), column: 'fare', theirs: '11' },
  ]);
});
