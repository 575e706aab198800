import { createForm, deployLine, step } from '../approvals/office.ts';
import { button, choose } from '../steps/lists.ts';
import { computed, draftId, expectSaved, readRecord } from '../steps/records.ts';
import { expect, test } from '../support/test.ts';
import { signIn, tabBar } from '../support/ui.ts';
import { pdf } from '../viewer/documents.ts';

const FIELDS = [
  { key: 'title', label: '标题', type: 'input' },
  { key: 'amount', label: '金额', type: 'inputNumber' },
  { key: 'day', label: '日期', type: 'date' },
  { key: 'start', label: '开始时间', type: 'datetime' },
  { key: 'at', label: '时刻', type: 'time' },
  { key: 'rate', label: '标准', type: 'inputNumber', disabled: true, defaultValue: '80' },
  { key: 'invoice', label: '发票', type: 'upload' },
];
const FORM = { code: 'claim', name: '报销', fields: FIELDS };

test('amounts and dates are stored as they were typed, key by key', async ({ page, admin }) => {
  await admin.post('/form/definition/add', FORM);
  await signIn(page, admin, '/process/start/claim');
  await page.getByRole('textbox', { name: '标题' }).fill('差旅');
  const id = await draftId(page);
  const cases = [
    ['金额', 'amount', '1.5万', '15000'],
    ['金额', 'amount', '1,200.5', '1200.5'],
    ['金额', 'amount', '３０。５元', '30.5'],
    ['日期', 'day', '2027-12-15', '2027-12-15'],
    ['日期', 'day', '2027/3/19', '2027-03-19'],
    ['日期', 'day', '2027年4月21日', '2027-04-21'],
    ['开始时间', 'start', '2027-03-09 09:30', '2027-03-09 09:30:00'],
    ['开始时间', 'start', '2027-03-10 14:30:15', '2027-03-10 14:30:15'],
    ['时刻', 'at', '9:30', '09:30:00'],
  ] as const;
  for (const [label, key, typed, stored] of cases) {
    const input = page.locator(`[data-field=${key}]`).getByLabel(label);
    await input.click();
    await input.press('ControlOrMeta+a');
    await input.pressSequentially(typed);
    await page.getByRole('heading', { name: '报销' }).click();
    await expect(input, typed).toHaveValue(stored);
  }
  const day = page.getByRole('textbox', { name: '日期' });
  await day.click();
  await day.fill('20270422');
  await day.press('Enter');
  await expect(day).toHaveValue('2027-04-22');
  await expect(day).toBeFocused();
  await expect(page.locator('.ant-picker-dropdown:visible')).toHaveCount(0);
  await expectSaved(page);
  expect((await readRecord(admin, 'claim', id)).data).toMatchObject({
    amount: '30.5',
    at: '09:30:00',
    day: '2027-04-22',
    start: '2027-03-10 14:30:15',
  });
});

test('a copy has the present fixed values, and an upload is not lost unasked', async ({
  page,
  admin,
}) => {
  const form = await admin.post('/form/definition/add', FORM);
  const { id } = await admin.post('/form/record/claim/add', { data: { title: '差旅' } });
  const fields = FIELDS.map((one) => (one.disabled ? { ...one, defaultValue: '100' } : one));
  await admin.put('/form/definition/edit', { id: form.id, fields });
  await signIn(page, admin, `/process/start/claim?copy=${id}`);
  await expect(computed(page, '标准')).toHaveText('100');

  const chooser = page.getByRole('group', { name: '发票' }).locator('input');
  await expect(chooser).toHaveJSProperty('multiple', false);
  await page.route('**/sys/common/upload', () => {});
  await chooser.setInputFiles({
    name: '发票.pdf',
    mimeType: 'application/pdf',
    buffer: pdf(['发票']),
  });
  await expect(button(page, '取消上传 发票.pdf')).toBeVisible();
  await tabBar(page)
    .getByRole('button', { name: /关闭.*报销/ })
    .click();
  await expect(page.getByRole('dialog')).toContainText('未保存');
});

test('people chosen for one flow do not stand in the way of another', async ({ page, admin }) => {
  await createForm(admin);
  const manager = await admin.createUser({ realname: '李四' });
  await deployLine(admin, 'plain', [step('审核', [manager])]);
  await deployLine(admin, 'chosen', [step('复核', [{ type: 'chosenByStarter' }])]);
  await signIn(page, admin, '/process/start/trip');
  await page.getByRole('textbox', { name: '目的地' }).fill('杭州');
  const route = page.getByRole('region', { name: '审批流程' });
  await choose(route, '复核的处理人', '李四', 'ls');
  await route.getByRole('radio', { checked: false }).click();
  await expect(route).not.toContainText('复核');
  await button(page, '提交').click();
  await expect(page).toHaveURL(/process\/instance/);
});
