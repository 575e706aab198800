import type { Page } from '@playwright/test';
import { addRow, expectCell, expectRowCount, gridOf, pasteInto, typeInto } from '../steps/grid.ts';
import { act, button, choose, confirm, dialog, item, toast } from '../steps/lists.ts';
import {
  computed,
  deployFlow,
  draftId,
  expectSaved,
  readRecord,
  saveStatus,
} from '../steps/records.ts';
import { PHONE } from '../support/browser.ts';
import { expect, test } from '../support/test.ts';
import { expectAccessible, expectNoSidewaysScroll, signIn } from '../support/ui.ts';
import { pdf } from '../viewer/documents.ts';

const options = (...texts: string[]) => texts.map((text) => ({ value: text, text }));
const table = (key: string, label: string) => ({
  key,
  label,
  type: 'grid',
  columns: [
    { key: 'name', label: '名称', type: 'input', required: true },
    { key: 'price', label: '单价', type: 'inputNumber', precision: 2 },
    { key: 'count', label: '数量', type: 'inputNumber', defaultValue: '2' },
    { key: 'amount', label: '金额', type: 'inputNumber', precision: 2, formula: 'price * count' },
  ],
});

const FIELDS = [
  { key: 'no', label: '编号', type: 'serial', serial: { prefix: 'ZC', date: 'none', digits: 4 } },
  { key: 'title', label: '标题', type: 'input', required: true },
  { key: 'phone', label: '手机号', type: 'input', validateRules: [{ pattern: 'm' }] },
  {
    key: 'province',
    label: '省',
    type: 'select',
    options: options('浙江', '江苏'),
    linkageKey: 'city',
  },
  {
    key: 'city',
    label: '市',
    type: 'select-search',
    options: [
      { value: '杭州', text: '杭州', parent: '浙江' },
      { value: '南京', text: '南京', parent: '江苏' },
    ],
  },
  { key: 'uses', label: '用途', type: 'select-multiple', options: options('办公', '营销') },
  { key: 'sex', label: '性别', type: 'radio', dictCode: 'sex' },
  { key: 'keeper', label: '保管人', type: 'select', dictCode: 'sys_user,realname,username' },
  { key: 'handler', label: '经办人', type: 'user', store: 'id', defaultFrom: 'me' },
  { key: 'unit', label: '使用部门', type: 'depart', defaultFrom: 'myDepart' },
  { key: 'lent', label: '外借', type: 'checkbox', customValue: ['Y', 'N'] },
  {
    key: 'due',
    label: '归还日期',
    type: 'date',
    required: true,
    showWhen: { match: 'all', rules: [{ key: 'lent', op: 'eq', value: 'true' }] },
  },
  { key: 'at', label: '盘点时刻', type: 'time' },
  { key: 'done', label: '进度', type: 'progress' },
  { key: 'marks', label: '标签', type: 'tags' },
  table('goods', '设备'),
  table('parts', '配件'),
  {
    key: 'total',
    label: '总额',
    type: 'inputNumber',
    precision: 2,
    formula: 'sum(goods.amount) + sum(parts.amount)',
  },
  { key: 'invoice', label: '发票', type: 'upload', required: true, accept: ['pdf'] },
];

const textbox = (page: Page, name: string) => page.getByRole('textbox', { name });

async function enter(page: Page, role: 'textbox' | 'combobox', name: string, text: string) {
  await page.getByRole(role, { name }).fill(text);
  await page.keyboard.press('Enter');
}

test('a form without a flow: every kind of field, its rules, its list and an old version', async ({
  page,
  admin,
}) => {
  const form = await admin.post('/form/definition/add', {
    code: 'asset',
    name: '资产',
    inMenu: true,
    fields: FIELDS,
  });
  const unit = await admin.post('/sys/sysDepart/add', { departName: '综合部' });
  await admin.post('/sys/user/add', { username: 'zeng', realname: '曾乐' });
  const clerk = await admin.createUser({
    permissions: ['record:asset:list'],
    departIds: [unit.id],
  });
  await signIn(page, clerk, '/records/asset');
  await button(page, '新增').click();
  const main = page.locator('#content');
  const [goods, parts] = [gridOf(page, '设备'), gridOf(page, '配件')];

  await test.step('the form is checked first, and then its tables', async () => {
    await page.getByRole('tab', { name: '配件' }).click();
    await addRow(parts);
    await typeInto(parts, 1, '单价', '0.35');
    await page.getByRole('tab', { name: '设备' }).click();
    await addRow(goods);
    await pasteInto(goods, 1, '名称', [['电脑', '4,999.50']]);
    await expectCell(goods, 1, '金额', '9,999.00');
    await expect(computed(page, '总额')).toHaveText('9,999.70');
    await textbox(page, '手机号').fill('12345');
    await page.getByRole('checkbox', { name: '外借' }).check();
    await button(page, '保存').click();
    await expect(textbox(page, '标题')).toBeFocused();
    await expect(textbox(page, '标题')).toHaveAccessibleDescription('请输入标题');
    await expect(textbox(page, '手机号')).toHaveAccessibleDescription(/手机号码/);
    await expect(page.getByText(/^(请选择归还日期|请上传发票)$/)).toHaveCount(2);
    await expectAccessible(page);

    await textbox(page, '标题').fill('<b>年度采购</b>');
    await textbox(page, '手机号').fill('13800138000');
    await enter(page, 'textbox', '归还日期', '2027-03-09');
    const file = { name: '发票.pdf', mimeType: 'application/pdf', buffer: pdf(['发票']) };
    await page.getByRole('group', { name: '发票' }).locator('input').setInputFiles(file);
    await expect(page.getByRole('link', { name: '发票.pdf' })).toBeVisible();
    await button(page, '保存').click();
    await expect(page.getByRole('tab', { name: '配件', selected: true })).toBeVisible();
    await page.keyboard.type('cable');
    await page.keyboard.press('Enter');
    await expectCell(parts, 1, '名称', 'cable');
  });

  await test.step('choices, linked and searched', async () => {
    await choose(main, '省', '江苏');
    await choose(main, '市', '南京');
    await choose(main, '省', '浙江');
    await expect(main.locator('[data-field=city]')).not.toContainText('南京');
    await choose(main, '市', '杭州');
    await choose(main, '用途', '办公');
    await choose(main, '用途', '营销');
    await choose(main, '保管人', '曾乐', 'zengl');
    await page.getByRole('radio', { name: '女' }).check();
    await enter(page, 'textbox', '盘点时刻', '09:30:00');
    await page.getByRole('spinbutton', { name: '进度' }).fill('40');
    await enter(page, 'combobox', '标签', '重要加急');
  });

  await test.step('turning a phone keeps what is typed', async () => {
    await page.setViewportSize(PHONE);
    await textbox(page, '标题').fill('<b>年度采购</b>一批');
    await expectNoSidewaysScroll(page);
    await expect(button(page, '保存')).toBeInViewport({ ratio: 1 });
    await page.setViewportSize({ width: 812, height: 375 });
    await expect(textbox(page, '标题')).toBeFocused();
    await page.setViewportSize({ width: 1440, height: 900 });
  });

  const id = await draftId(page);
  await button(page, '保存').click();
  await button(page, '完成').click();
  expect((await readRecord(clerk, 'asset', id)).data).toMatchObject({
    no: 'ZC0001',
    title: '<b>年度采购</b>一批',
    city: '杭州',
    uses: '办公,营销',
    sex: '2',
    keeper: 'zeng',
    handler: clerk.user.id,
    unit: unit.id,
    lent: 'Y',
    due: '2027-03-09',
    at: '09:30:00',
    done: '40',
    marks: '重要;加急',
    total: '9999.7',
  });
  await expect(item(page, 'ZC0001')).toContainText('已保存');

  await test.step('it keeps its own version of the form', async () => {
    await admin.put('/form/definition/edit', { id: form.id, fields: FIELDS.slice(0, 2) });
    await page.reload();
    await act(page, 'ZC0001', '查看');
    const detail = dialog(page, '详细信息');
    await expect(detail.getByRole('definition').filter({ hasText: '曾乐' })).toBeVisible();
    await expectCell(gridOf(page, '设备'), 1, '金额', '9,999.00');
    await detail.getByRole('link', { name: '发票.pdf' }).click();
    await button(dialog(page, '发票.pdf'), '返回').click();
    await button(detail, '关闭').click();
    await act(page, 'ZC0001', '编辑');
    await expect(page.getByText('仍按填写时的第 1 版显示')).toBeVisible();
    await textbox(page, '手机号').fill('1');
    await expect(saveStatus(page)).toHaveText('有修改，尚未保存');
    await expect(saveStatus(page)).not.toHaveAttribute('data-trouble');
    await button(page, '放弃修改').click();
    await expect(textbox(page, '手机号')).toHaveValue('13800138000');
    await textbox(page, '手机号').fill('13900139000');
    await button(page, '保存').click();
    await expect(page.getByText('资产已保存')).toBeVisible();
    const changed = { complete: true, data: { no: 'ZC0001', phone: '13900139000' } };
    expect(await readRecord(clerk, 'asset', id)).toMatchObject(changed);
  });

  await page.setViewportSize(PHONE);
  await page.goto('/records/asset');
  await expect(page.getByRole('article')).toContainText('<b>年度采购</b>一批');
  await expectNoSidewaysScroll(page);
  await act(page, 'ZC0001', '删除');
  await confirm(page.getByRole('dialog'));
  await expect(page.getByText('还没有记录')).toBeVisible();
});

test('a request: a poor network, two editors, and approvers chosen by the starter', async ({
  page,
  admin,
  newPage,
}) => {
  const fields = [
    FIELDS[1],
    { key: 'note', label: '备注', type: 'textarea' },
    table('goods', '设备'),
  ];
  await admin.post('/form/definition/add', { code: 'order', name: '订货', fields });
  await deployFlow(admin, 'order', { 复核: { type: 'chosenByStarter' } });
  const clerk = await admin.createUser({ realname: '张三' });
  const colleague = await admin.createUser({ realname: '李四', permissions: ['record:edit'] });
  await signIn(page, clerk, '/process/start/order');
  const grid = gridOf(page, '设备');

  await test.step('a save whose answer is lost leaves one draft with its rows once', async () => {
    await page.route('**/order/add', (route) => route.fetch().then(() => route.abort()));
    await addRow(grid);
    await pasteInto(grid, 1, '名称', [
      ['桌子', '100'],
      ['椅子', '50'],
    ]);
    await expect(saveStatus(page)).toContainText('未保存');
    await textbox(page, '标题').fill('办公家具');
    await expectSaved(page);
    expect(await clerk.get('/form/draft/list')).toMatchObject({ total: 1 });
  });
  const id = await draftId(page);

  await test.step('what could not be saved outlasts a reload', async () => {
    await page.route('**/order/edit', (route) => route.fulfill({ status: 504 }));
    await textbox(page, '备注').fill('周五前送到');
    await expect(saveStatus(page)).toContainText('未保存');
    page.once('dialog', (leaving) => void leaving.accept());
    await page.reload();
    await expect(textbox(page, '备注')).toHaveValue('周五前送到');
    await page.unrouteAll();
    await expectSaved(page);
    await expectRowCount(grid, 2);
  });

  await test.step('two editors see each other', async () => {
    const other = await newPage();
    await signIn(other, colleague, `/process/draft/order/${id}`);
    const theirs = gridOf(other, '设备');
    await typeInto(theirs, 2, '单价', '60');
    await expectCell(grid, 2, '金额', '120.00');
    await expect(page.getByText('李四修改了设备（修改 1 行），已合并到本页')).toBeVisible();
    await expect(button(other, '提交')).toHaveCount(0);

    await grid.getByRole('checkbox').nth(1).check();
    await button(page, '删除 1 行').click();
    await expect(toast(page, '已删除 1 行')).toBeVisible();
    await expectRowCount(theirs, 1);
    await expectCell(theirs, 1, '名称', '椅子');
  });

  await button(page, '提交').click();
  await expect(toast(page, '请选择“复核”的处理人')).toBeVisible();
  await choose(page.getByRole('region', { name: '审批流程' }), '复核的处理人', '李四', 'ls');
  await button(page, '提交').dblclick();
  await page.waitForURL('**/process/instance/*');
  expect(await colleague.get('/process/task/todoList')).toMatchObject({ total: 1 });

  await test.step('a copy starts from it, and it cannot be edited any more', async () => {
    await page.goto(`/process/draft/order/${id}`);
    await expect(page.getByText('这份申请已经提交')).toBeVisible();
    await page.goto(`/process/start/order?copy=${id}`);
    await textbox(page, '标题').fill('再订一批');
    const copy = await readRecord(clerk, 'order', await draftId(page));
    expect(copy.id).not.toBe(id);
    expect(copy.data).toMatchObject({
      note: '周五前送到',
      goods: [{ name: '椅子', amount: '120' }],
    });
  });
});
