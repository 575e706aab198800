import { expectCell, gridOf, selectCell, typeInto } from '../steps/grid.ts';
import { button } from '../steps/lists.ts';
import { expect, test } from '../support/test.ts';
import { signIn } from '../support/ui.ts';
import { column, draftOf } from './form.ts';

test('cells take dates and times key by key, opened or typed over', async ({ page, admin }) => {
  const cases = [
    ['日期', 'date', '2027/12/15', '2027-12-15'],
    ['开始', 'datetime', '2027-3-19 14:35', '2027-03-19 14:35:00'],
    ['时刻', 'time', '9:35', '09:35:00'],
  ] as const;
  const columns = cases.map(([label, type]) => column(`a${type}`, label, type));
  const old = { adate: '2026-01-02', adatetime: '2026-01-02 03:04:05', atime: '03:04:05' };
  const { path } = await draftOf(admin, { columns }, [old, old]);
  await signIn(page, admin, path);
  const grid = gridOf(page, '明细');
  for (const [label, , typed, stored] of cases) {
    await typeInto(grid, 1, label, typed);
    await expectCell(grid, 1, label, stored);
    await selectCell(grid, 2, label);
    await page.keyboard.press('F2');
    await page.keyboard.press('ControlOrMeta+a');
    await page.keyboard.type(typed);
    await page.keyboard.press('Control+Enter');
    await expectCell(grid, 2, label, stored);
  }
});

for (const [begin, end] of [
  ['2027-03-01', '2027-12-15'],
  ['2027/3/1', '2027年12月15日'],
] as const) {
  test(`a list's date range is typed as ${begin}`, async ({ page, admin }) => {
    await signIn(page, admin, '/collect/project?publishDate_begin=2026-01-01');
    const search = page.getByRole('search');
    await search.getByPlaceholder('开始日期').click();
    await page.keyboard.press('ControlOrMeta+a');
    await page.keyboard.type(begin);
    await page.keyboard.press('Tab');
    await page.keyboard.type(end);
    await button(search, '查询').click();
    await expect(page).toHaveURL(/publishDate_begin=2027-03-01&publishDate_end=2027-12-15/);
    await expect(search.getByPlaceholder('结束日期')).toHaveValue('2027-12-15');
    await search.getByPlaceholder('开始日期').click();
    await page.keyboard.press('ControlOrMeta+a');
    await page.keyboard.type(begin.replace(/1$/, '2'));
    await page.keyboard.press('Enter');
    await button(search, '查询').click();
    await expect(page).toHaveURL(/publishDate_begin=2027-03-02&publishDate_end=2027-12-15/);
    await expect(search.getByPlaceholder('开始日期')).toHaveValue('2027-03-02');

    await page.goto('/collect/project?publishDate_begin=2026-01-01');
    await search.getByPlaceholder('开始日期').fill(begin);
    await page.keyboard.press('Tab');
    await page.keyboard.type(end);
    await page.keyboard.press('Enter');
    await expect(page).toHaveURL(/publishDate_begin=2027-03-01&publishDate_end=2027-12-15/);
    await expect(search.getByPlaceholder('开始日期')).toHaveValue('2027-03-01');
  });
}
