import { expect, test } from 'vitest';
import { validate } from './errors';
import { rangeOf } from './state';
import { testGrid } from './testGrid';

const abc = [{ key: 'a' }, { key: 'b' }, { key: 'c' }];
const blank = (count: number) => Array.from({ length: count }, () => ({}));

test('the keys move as in Excel and stop at the edges', () => {
  const grid = testGrid(abc, blank(25));
  const moves: [string, number[]][] = [
    ['ArrowUp', [0, 0]],
    ['ArrowRight', [0, 1]],
    ['Enter', [1, 1]],
    ['End', [1, 2]],
    ['Tab', [2, 0]],
    ['Shift+Tab', [1, 2]],
    ['Shift+Enter', [0, 2]],
    ['PageDown', [10, 2]],
    ['Home', [10, 0]],
    ['Ctrl+End', [24, 2]],
    ['PageUp', [14, 2]],
    ['Ctrl+Home', [0, 0]],
  ];
  for (const [chord, to] of moves) {
    grid.press(chord);
    expect(grid.at(), chord).toEqual(to);
  }
});

test('Ctrl with an arrow jumps over a run, and Shift extends the selection', () => {
  const grid = testGrid(
    abc,
    ['1', '2', '3', '', '', '6', ''].map((a) => ({ a })),
  );
  const stops = [1, 2, 3].map(() => grid.press('Ctrl+ArrowDown') && grid.at()[0]);
  expect(stops).toEqual([2, 5, 6]);
  grid.press('Shift+ArrowUp');
  grid.press('Shift+End');
  expect(rangeOf(grid.store.now)).toEqual({ top: 5, bottom: 6, left: 0, right: 2 });
});

test('Tab is no trap: it leaves at either end, and after Escape', () => {
  const grid = testGrid(abc, blank(2));
  expect(grid.press('Shift+Tab')).toBe(false);
  grid.press('Escape');
  expect(grid.press('Tab')).toBe(false);
  expect(grid.press('Tab')).toBe(true);
  grid.press('Ctrl+End');
  expect(grid.press('Tab')).toBe(false);
});

test('a list is typed without the mouse, and the row that Enter adds counts only once written in', () => {
  const grid = testGrid([{ key: 'a', required: true }, ...abc.slice(1)], [], {
    options: { dragSort: true },
  });
  for (const [a, b] of ['甲1', '乙2']) {
    grid.type(a!);
    grid.press('Tab');
    grid.type(b!);
    grid.press('Enter');
  }
  expect(grid.at()).toEqual([2, 0]);
  expect(grid.changes.at(-1)?.rows).toMatchObject([
    { a: '甲', b: '1', orderNum: 1 },
    { a: '乙', b: '2', orderNum: 2 },
  ]);
  expect(validate(grid.store)).toBeUndefined();
  grid.press('Ctrl+z');
  grid.press('Ctrl+z');
  expect(grid.values('a')).toEqual(['甲']);
});

test('typing replaces, F2 continues, Escape gives up, and no keystroke reaches the page', () => {
  const grid = testGrid(abc, [{ a: '旧' }]);
  grid.press('F2');
  grid.type('的');
  expect(grid.press('ArrowLeft')).toBe(false);
  grid.press('Escape');
  grid.type('新的');
  expect(grid.changes).toEqual([]);
  grid.press('ArrowRight');
  expect([grid.values('a'), grid.at()]).toEqual([['新的'], [0, 1]]);
});

test('a number cell takes only what can become a number', () => {
  const grid = testGrid([{ key: 'a', type: 'inputNumber' }], [{ a: '5' }]);
  grid.type('x');
  expect(grid.editing.edit).toBeUndefined();
  grid.type('-1a2-.5.0');
  expect(grid.editing.edit?.text).toBe('-12.50');
  grid.editing.input('-12.50wo', { composing: true });
  expect(grid.editing.edit?.text).toBe('-12.50wo');
  grid.editing.input('-12.50我');
  grid.press('Ctrl+Enter');
  expect(grid.values('a')).toEqual(['-12.50']);
  grid.type('-');
  grid.press('Ctrl+Enter');
  expect(grid.values('a')).toEqual(['']);
});

test('Space toggles checkboxes, and Delete clears all but computed cells', () => {
  const columns = [
    { key: 'a', type: 'checkbox' as const, customValue: ['Y', 'N'] },
    { key: 'b' },
    { key: 'c', disabled: true },
  ];
  const grid = testGrid(columns, [{ a: 'N', b: '1', c: '1' }, {}]);
  grid.select(0, 0, 1, 0);
  grid.press(' ');
  expect(grid.values('a')).toEqual(['Y', 'Y']);
  grid.press('Ctrl+a');
  grid.press('Delete');
  expect(grid.store.now.rows[0]).toMatchObject({ a: 'N', b: '', c: '1' });
});

test('moving past the end of a page turns it', () => {
  const grid = testGrid(abc, blank(25), { options: { pagination: true } });
  grid.select(9, 0);
  grid.press('ArrowDown');
  expect(grid.store.now).toMatchObject({ page: 2, pageSize: 10 });
});

test('a read-only grid can be moved through, and nothing changes it', () => {
  const rights = { edit: false, add: false, remove: false };
  const grid = testGrid(abc, [{ a: '1' }, {}], { rights, options: { dragSort: true } });
  grid.type('2');
  for (const chord of ['Delete', 'F2', 'Alt+Shift+ArrowDown', 'Enter', 'Ctrl+d', 'Enter'])
    grid.press(chord);
  expect([grid.changes, grid.at()]).toEqual([[], [1, 0]]);
});

test.each([
  ['inputNumber', '250000', '1.5万', '15000'],
  ['inputNumber', '1000', '1,200', '1200'],
  ['progress', '', '45%', '45'],
  ['inputNumber', '约100', '约1000', '约1000'],
] as const)('an open %s cell whose "%s" is replaced by %s holds %s', (type, a, text, stored) => {
  const grid = testGrid([{ key: 'a', type }], [{ a }]);
  grid.press('F2');
  grid.editing.input(text);
  grid.press('Ctrl+Enter');
  expect(grid.values('a')).toEqual([stored]);
});
