import { expect, test, vi } from 'vitest';
import { copy, paste } from './clipboard';
import { fill } from './fill';
import type { Resolver } from './lookups';
import { rangeOf } from './state';
import { testGrid } from './testGrid';
import { fromTsv, guard, toTsv, unguard } from './tsv';

const ab = [{ key: 'a' }, { key: 'b' }];

test('a line break inside a quoted cell adds no row', () => {
  expect(fromTsv('甲\t"一\n二 ""号"""\r\n乙\t\r\n')).toEqual([
    ['甲', '一\n二 "号"'],
    ['乙', ''],
  ]);
});

test('a quotation mark that Excel did not add is text', () => {
  expect(fromTsv('"星"牌\t5"\n"未完\t好')).toEqual([
    ['"星"牌', '5"'],
    ['"未完', '好'],
  ]);
});

test('any cells survive being written and read', () => {
  let seed = 11;
  const below = (limit: number) => (seed = (seed * 48_271) % 2_147_483_647) % limit;
  const cell = () => Array.from({ length: below(5) }, () => '字"\t\n=\' -'[below(8)]).join('');
  for (let turn = 0; turn < 1000; turn++) {
    const rows = Array.from({ length: 1 + below(3) }, () => [cell(), cell()]);
    const read = fromTsv(toTsv(rows.map((row) => row.map(guard))));
    expect(read.map((row) => row.map(unguard))).toEqual(rows);
  }
});

test('copied text cannot become a formula, while a negative number stays a number', () => {
  const rows = [
    { a: '=1+1', b: '-5' },
    { a: '@<b>', b: '007' },
  ];
  const grid = testGrid(ab, rows);
  grid.press('Ctrl+a');
  const { text, html } = copy(grid.store);
  expect(text).toBe("'=1+1\t-5\r\n'@<b>\t007");
  expect(html).toContain(`<td style="mso-number-format:'\\@'">'@&lt;b&gt;</td>`);
  const other = testGrid(ab);
  paste(other.store, text);
  expect(other.store.now.rows).toMatchObject(rows);
});

test('a paste overwrites, appends, and is undone and redone as one step', () => {
  const grid = testGrid(ab, [{ a: '旧', b: '留' }]);
  paste(grid.store, Array.from({ length: 200 }, (_, index) => `新${index}`).join('\r\n'));
  expect(grid.changes).toHaveLength(1);
  expect(grid.store.now.rows[0]).toMatchObject({ a: '新0', b: '留' });
  expect(rangeOf(grid.store.now)).toEqual({ top: 0, bottom: 199, left: 0, right: 0 });
  grid.press('Ctrl+z');
  expect(grid.values('a')).toEqual(['旧']);
  grid.press('Ctrl+y');
  expect(grid.values('a')).toHaveLength(200);
});

test('a paste past the limit, or without the right to add, is refused whole', () => {
  const grid = testGrid(ab, [{ a: '旧' }]);
  paste(grid.store, '新\n'.repeat(10_001));
  expect(grid.warnings).toEqual(['表格最多 10,000 行，这样会有 10,001 行']);
  expect(grid.changes).toEqual([]);
  paste(grid.store, '新\n'.repeat(10_000));
  expect(grid.values('a')).toHaveLength(10_000);

  const fixed = testGrid(ab, [{ a: '旧' }], { rights: { add: false } });
  paste(fixed.store, '一\n二');
  expect([fixed.values('a'), fixed.warnings.length]).toEqual([['旧'], 1]);
});

test('headings are left out, computed columns are passed over, and extra columns are reported', () => {
  const columns = [{ key: 'a' }, { key: 'twice', disabled: true }, { key: 'b', defaultValue: '1' }];
  const grid = testGrid(columns, [], { compute: ({ a }) => ({ twice: `${a}${a}` }) });
  paste(grid.store, 'a\ttwice\tb*\n甲\t乱\t\t多');
  expect(grid.store.now.rows).toMatchObject([{ a: '甲', twice: '甲甲', b: '1' }]);
  expect(grid.warnings).toEqual(['最后 1 列超出了表格，没有粘贴']);
});

test('one value fills the whole selection', () => {
  const grid = testGrid(ab, [{}, {}]);
  grid.press('Ctrl+a');
  paste(grid.store, '同\r\n');
  expect([...grid.values('a'), ...grid.values('b')]).toEqual(['同', '同', '同', '同']);
});

test('bad cells are kept and marked', () => {
  const grid = testGrid([
    { key: 'a', type: 'inputNumber' },
    { key: 'b', type: 'date' },
  ]);
  paste(grid.store, '1,200\t2024/6/18\n约三百\t2024/2/30');
  expect([grid.values('a'), grid.values('b')]).toEqual([
    ['1200', '约三百'],
    ['2024-06-18', '2024/2/30'],
  ]);
  expect([...grid.errors('a'), ...grid.errors('b')].map(Boolean)).toEqual([
    false,
    true,
    false,
    true,
  ]);
});

const STAFF = [
  { value: 'zs1', text: '张三' },
  { value: 'zs2', text: '张三' },
  { value: 'ls', text: '李四' },
];
const staff: Resolver = async (_column, texts) =>
  new Map(
    texts.map((asked) => [asked, STAFF.filter(({ value, text }) => [value, text].includes(asked))]),
  );

test('names are resolved in one call; namesakes and strangers are marked', async () => {
  const resolve = vi.fn(staff);
  const grid = testGrid([{ key: 'a', type: 'user', multiple: true }], [], { resolve });
  paste(grid.store, '李四\n张三\n王五\nzs2、李四');
  await vi.waitFor(() => expect(grid.values('a')).toEqual(['ls', '张三', '王五', 'zs2,ls']));
  expect(resolve.mock.calls.map(([, texts]) => texts)).toEqual([['李四', '张三', '王五', 'zs2']]);
  expect(grid.errors('a')).toEqual([
    undefined,
    '有 2 个“张三”，请选择其中一个',
    '找不到人员“王五”',
    undefined,
  ]);
  grid.press('Ctrl+z');
  expect(grid.values('a')).toEqual([]);
  grid.press('Ctrl+y');
  expect(grid.values('a')[0]).toBe('ls');
});

test('a namesake copied within the grid stays the same person', async () => {
  const grid = testGrid([{ key: 'a', type: 'user' }], [{ a: 'zs2' }, {}], { resolve: staff });
  await grid.store.lookups.learn(grid.store.schema.shown, grid.store.now.rows);
  const { text } = copy(grid.store);
  expect(text).toBe('张三');
  grid.select(1, 0);
  paste(grid.store, text);
  expect(grid.values('a')).toEqual(['zs2', 'zs2']);
});

test('a failed lookup loses nothing, and a late dictionary still resolves what was pasted', async () => {
  const resolve = vi.fn<Resolver>().mockRejectedValue(new Error());
  const grid = testGrid(
    [
      { key: 'a', type: 'user' },
      { key: 'b', type: 'select', dictCode: 'sex' },
    ],
    [],
    { resolve },
  );
  paste(grid.store, '李四\t女');
  await vi.waitFor(() => expect(grid.store.lookups.version).toBe(1));
  grid.store.lookups.setDictionary(grid.store.schema.shown[1]!, [{ value: '2', text: '女' }]);
  expect(grid.store.now.rows).toMatchObject([{ a: '李四', b: '2' }]);
});

test('Ctrl+D copies the first row down, or the row above', () => {
  const grid = testGrid(ab, [{ a: '1', b: '甲' }, { a: '2' }, {}]);
  grid.select(0, 0, 2, 0);
  grid.press('Ctrl+d');
  grid.select(1, 1);
  grid.press('Ctrl+d');
  expect([grid.values('a'), grid.values('b')]).toEqual([
    ['1', '1', '1'],
    ['甲', '甲', ''],
  ]);
});

test('the fill handle continues series and repeats the rest, in either direction', () => {
  const grid = testGrid(
    [{ key: 'n', type: 'inputNumber' }, { key: 'd', type: 'date' }, ...ab],
    [
      {},
      { n: '0.1', d: '2024-02-27', a: 'A-08', b: '甲' },
      { n: '0.2', d: '2024-02-28', a: 'A-09', b: '乙' },
      {},
      {},
    ],
  );
  const source = { top: 1, bottom: 2, left: 0, right: 3 };
  fill(grid.store, source, 4);
  fill(grid.store, source, 0);
  expect(grid.values('n')).toEqual(['0.0', '0.1', '0.2', '0.3', '0.4']);
  expect(grid.values('d').slice(3)).toEqual(['2024-02-29', '2024-03-01']);
  expect(grid.values('a')).toEqual(['A-07', 'A-08', 'A-09', 'A-10', 'A-11']);
  expect(grid.values('b')).toEqual(['乙', '甲', '乙', '甲', '乙']);
});

test('a copied column keeps its empty last cell', () => {
  const grid = testGrid(ab, [{ a: '甲', b: '1' }, { b: '2' }]);
  grid.select(0, 0, 1, 0);
  const { text } = copy(grid.store);
  grid.select(0, 1, 1, 1);
  paste(grid.store, text);
  expect(grid.values('b')).toEqual(['甲', '']);
});
