import { readFile } from 'node:fs/promises';
import { inflateRawSync } from 'node:zlib';
import { expect } from '@playwright/test';
import type { Locator, Page } from '@playwright/test';
import type { Credentials } from '../support/api.ts';
import { openMenu } from '../support/ui.ts';

const IMPORT_MS = 30_000;
const SURNAMES = [...'王李张刘陈杨黄赵吴周'];
const GIVEN = [...'伟芳娜敏静丽强磊军洋勇艳'];

const numbers = (count: number) => Array.from({ length: count }, (_, at) => at + 1);
export const csv = (rows: (string | number)[][]) => rows.map((row) => row.join()).join('\r\n');

/** 总行, its branches 一分行 to 三分行, and twelve sub-branches under each, such as 一分行1支行. */
export const DEPARTMENTS = [
  { name: '总行', parent: '' },
  ...['一分行', '二分行', '三分行'].flatMap((branch) => [
    { name: branch, parent: '总行' },
    ...numbers(12).map((number) => ({ name: `${branch}${number}支行`, parent: branch })),
  ]),
];

/** `staff001` to `staff600`, fifteen in each department. */
export const STAFF = numbers(600).map((number) => ({
  username: `staff${String(number).padStart(3, '0')}`,
  realname: `${SURNAMES[number % SURNAMES.length]}${GIVEN[number % GIVEN.length]}`,
  phone: String(13_800_000_000 + number),
  department: DEPARTMENTS[(number - 1) % DEPARTMENTS.length]?.name ?? '',
}));

const importDialog = (page: Page) => page.getByRole('dialog', { name: /^导入/ });

export async function openImport(page: Page) {
  await page.getByRole('button', { name: '导入', exact: true }).click();
  return importDialog(page);
}

export function chooseFile(dialog: Locator, name: string, content: string | Buffer) {
  const file = { name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) };
  return dialog.locator('input[type=file]').setInputFiles(file);
}

/** Waits for counts such as `将新增 40`. */
export async function expectCounts(dialog: Locator, ...counts: string[]) {
  for (const count of counts) {
    const item = dialog.getByRole('listitem').filter({ hasText: new RegExp(`^${count}$`) });
    await expect(item).toBeVisible({ timeout: IMPORT_MS });
  }
}

export async function confirmImport(dialog: Locator) {
  await dialog.getByRole('button', { name: /导入 \d+ 行$/ }).click();
  await expect(dialog.getByText(/^导入完成/)).toBeVisible({ timeout: IMPORT_MS });
}

export const closeImport = (dialog: Locator) =>
  dialog.getByRole('button', { name: '关闭', exact: true }).last().click();

/** Clicks a control and returns the file that the browser then saves. */
export async function download(control: Locator) {
  const [file] = await Promise.all([control.page().waitForEvent('download'), control.click()]);
  return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
}

/** Uses the export button of the list that is showing. */
export async function exportList(page: Page, format: 'xlsx' | 'CSV') {
  await page.getByRole('button', { name: '导出', exact: true }).click();
  return download(page.getByRole('menuitem', { name: format }));
}

function unzip(file: Buffer, name: string) {
  // The entry's record in the archive's directory, which is at the end.
  const listed = file.lastIndexOf(name) - 46;
  if (listed < 0) return '';
  const [size, entry] = [file.readUInt32LE(listed + 20), file.readUInt32LE(listed + 42)];
  const start = entry + 30 + file.readUInt16LE(entry + 26) + file.readUInt16LE(entry + 28);
  return inflateRawSync(file.subarray(start, start + size)).toString();
}

/** The filled cells of each row below the title, byline and headings of one of our xlsx files. */
export function xlsxRows(file: Buffer) {
  const strings = [...unzip(file, 'xl/sharedStrings.xml').matchAll(/<t[^>]*>([^<]*)<\/t>/g)];
  const cells = /<c [^>]*?( t="s")?>(?:<v>|<is><t[^>]*>)([^<]*)</g;
  const rows = unzip(file, 'xl/worksheets/sheet1.xml').split('</row>').slice(3, -1);
  return rows.map((row) =>
    [...row.matchAll(cells)].map(
      ([, shared, text]) => (shared ? strings[Number(text)]?.[1] : text) ?? '',
    ),
  );
}

/** Imports `DEPARTMENTS` and `STAFF` as the signed-in administrator, and returns each one's password. */
export async function importOrganisation(page: Page): Promise<Credentials[]> {
  await openMenu(page, '部门管理');
  const dialog = await openImport(page);
  const departments = DEPARTMENTS.map(({ name, parent }) => [name, parent]);
  await chooseFile(dialog, '部门.csv', csv([['部门名称', '上级部门'], ...departments]));
  await expectCounts(dialog, '将新增 40', '有误 0');
  await confirmImport(dialog);
  await closeImport(dialog);

  await openMenu(page, '用户管理');
  await openImport(page);
  const staff = STAFF.map((person) => [...Object.values(person), '普通员工']);
  await chooseFile(
    dialog,
    '员工.csv',
    csv([['登录账号', '姓名', '手机号', '部门', '角色'], ...staff]),
  );
  await expectCounts(dialog, '将新增 600', '有误 0');
  await confirmImport(dialog);
  const passwords = await download(dialog.getByRole('button', { name: '下载一次性密码' }));
  await expect(dialog.getByText('密码已下载')).toBeVisible();
  await closeImport(dialog);
  await expect(dialog).toBeHidden();
  return xlsxRows(passwords.bytes).map((row) => ({
    username: row[0] ?? '',
    password: row.at(-1) ?? '',
  }));
}
